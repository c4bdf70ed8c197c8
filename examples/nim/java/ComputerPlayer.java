/** A player that works its move out and then announces it, since nobody saw it typed. */
abstract class ComputerPlayer extends Player {
    ComputerPlayer(String name) {
        super(name);
    }

    @Override
    final int chooseMove(Pile pile) {
        int marbles = think(pile);
        System.out.println(getName() + " takes " + marbles + " marbles.");
        return marbles;
    }

    /** Returns a number of marbles that the pile allows. */
    abstract int think(Pile pile);
}
