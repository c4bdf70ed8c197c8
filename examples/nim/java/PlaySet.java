/** A run of games between the same two players, whose scores add up. */
class PlaySet {
    private static final int SMALLEST_PILE = 10;
    private static final int LARGEST_PILE = 100;

    private final Player first;
    private final Player second;
    private final Chance chance;

    public PlaySet(Player first, Player second, Chance chance) {
        this.first = first;
        this.second = second;
        this.chance = chance;
    }

    /** Plays one more game and records its result. */
    public void playGame() {
        System.out.println(
            "This is a game between " + first.getName() + " and " + second.getName() + ".");
        Player winner = newGame().play();
        System.out.println("*** " + winner.getName() + " is the winner! ***");

        first.recordGame(winner == first);
        second.recordGame(winner == second);
    }

    /** Prints the record of each player. */
    public void printScores() {
        first.printRecord();
        second.printRecord();
    }

    /** Returns a game with a newly drawn pile, and a starter chosen by a coin. */
    private Game newGame() {
        int marbles = chance.between(SMALLEST_PILE, LARGEST_PILE);
        if (chance.flipCoin()) {
            return new Game(marbles, first, second);
        }
        return new Game(marbles, second, first);
    }
}
