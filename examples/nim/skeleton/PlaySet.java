/** A run of games between the same two players, whose scores add up. */
class PlaySet {
    /** The fewest marbles with which a game starts. */
    private static final int SMALLEST_PILE = 10;
    /** The most marbles with which a game starts. */
    private static final int LARGEST_PILE = 100;

    /** The player who is named first: a human or a computer. */
    private Player first;
    /** The player who is named second: a human. */
    private Player second;
    /** Where piles and starters are drawn: the program's one source of luck. */
    private Chance chance;

    public PlaySet(Player first, Player second, Chance chance) {
        // Receives two new players and the source of luck, and makes a play set for them.
    }

    public void playGame() {
        // Receives nothing. Prints who plays, plays a new game, prints the winner, and records
        // the result with both players. Returns nothing.
    }

    public void printScores() {
        // Receives nothing. Prints the record of each player. Returns nothing.
    }

    private Game newGame() {
        // Receives nothing. Draws the size of the pile, and flips a coin for who starts.
        // Returns that game, not yet played.
        return null;
    }
}
