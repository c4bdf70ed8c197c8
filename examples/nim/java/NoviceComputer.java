/** A computer for which every legal move is equally likely. */
class NoviceComputer extends ComputerPlayer {
    private final Chance chance;

    public NoviceComputer(Chance chance) {
        super("Novice Computer");
        this.chance = chance;
    }

    @Override
    protected int think(Pile pile) {
        return chance.between(1, pile.largestMove());
    }
}
