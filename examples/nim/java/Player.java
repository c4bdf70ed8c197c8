/** Anyone who plays: a name and a record. Players differ only in how they choose a move. */
abstract class Player {
    /** Any text but the empty one, and not the other player's name. */
    private final String name;
    /** The games finished in this play set: 0 or more. */
    private int plays;
    /** The games won in this play set: 0 to plays. */
    private int score;

    public Player(String name) {
        this.name = name;
    }

    /** Returns the name. */
    public String getName() {
        return name;
    }

    /** Returns a number of marbles that the pile allows. The pile holds at least 2. */
    public abstract int chooseMove(Pile pile);

    /** Counts one more play, and one more win if this player won. */
    public void recordGame(boolean won) {
        plays++;
        if (won) {
            score++;
        }
    }

    /** Prints the name, the plays and the score. */
    public void printRecord() {
        System.out.println(
            "Player Name: " + name + ", Number of Plays: " + plays + ", Score: " + score);
    }
}
