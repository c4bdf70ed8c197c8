/** Anyone who plays: a name and a record. Players differ only in how they choose a move. */
abstract class Player {
    private final String name;
    private int plays;
    private int score;

    Player(String name) {
        this.name = name;
    }

    String getName() {
        return name;
    }

    /** Returns a number of marbles that the pile allows. The pile holds at least 2. */
    abstract int chooseMove(Pile pile);

    void recordGame(boolean won) {
        plays++;
        if (won) {
            score++;
        }
    }

    void printRecord() {
        System.out.println(
            "Player Name: " + name + ", Number of Plays: " + plays + ", Score: " + score);
    }
}
