/** A player that works its move out and then announces it, since nobody saw it typed. */
abstract class ComputerPlayer extends Player {
    public ComputerPlayer(String name) {
        // Receives a name, and makes a computer player of that name.
        super(name);
    }

    @Override
    public final int chooseMove(Pile pile) {
        // Receives the pile. Gets a move from think() and prints it. Returns that move.
        return 0;
    }

    // Receives the pile, and works a move out without printing. Returns a number of marbles that
    // the pile allows.
    protected abstract int think(Pile pile);
}
