/** Anyone who plays: a name and a record. Players differ only in how they choose a move. */
abstract class Player {
    /** Any text but the empty one, and not the other player's name. */
    private String name;
    /** The games finished in this play set: 0 or more. */
    private int plays;
    /** The games won in this play set: 0 to plays. */
    private int score;

    public Player(String name) {
        // Receives a name, and makes a player of that name with no plays and no score.
    }

    public String getName() {
        // Receives nothing. Returns the name.
        return null;
    }

    // Receives a pile of at least 2 marbles, and leaves it unchanged. Returns a number of marbles
    // that the pile allows. Each kind of player chooses in its own way.
    public abstract int chooseMove(Pile pile);

    public void recordGame(boolean won) {
        // Receives whether this player won. Adds 1 to the plays, and for a win to the score.
        // Returns nothing.
    }

    public void printRecord() {
        // Receives nothing. Prints the name, the plays and the score. Returns nothing.
    }
}
