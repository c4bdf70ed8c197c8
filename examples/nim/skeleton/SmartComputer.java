/** A computer that wins whenever it can. */
class SmartComputer extends ComputerPlayer {
    public SmartComputer() {
        // Receives nothing, and makes a smart computer.
        super("Smart Computer");
    }

    @Override
    protected int think(Pile pile) {
        // Receives the pile. Looks for a legal move that leaves 1, 3, 7, 15, 31 or 63 marbles.
        // Returns that move, or 1 if there is none.
        return 0;
    }
}
