/** A computer for which every legal move is equally likely. */
class NoviceComputer extends ComputerPlayer {
    /** Where its moves are drawn: the program's one source of luck. */
    private Chance chance;

    public NoviceComputer(Chance chance) {
        // Receives the source of luck, and makes a computer that draws its moves from it.
        super("Novice Computer");
    }

    @Override
    protected int think(Pile pile) {
        // Receives the pile. Draws a number from 1 to its largest move. Returns that number.
        return 0;
    }
}
