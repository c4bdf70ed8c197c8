/** A player that works its move out and then announces it, since nobody saw it typed. */
abstract class ComputerPlayer extends Player {
    public ComputerPlayer(String name) {
        super(name);
    }

    @Override
    public final int chooseMove(Pile pile) {
        int marbles = think(pile);
        System.out.println(getName() + " takes " + marbles + " marbles.");
        return marbles;
    }

    /** Returns a number of marbles that the pile allows. */
    protected abstract int think(Pile pile);
}
