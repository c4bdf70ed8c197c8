/** A computer for which every legal move is equally likely. */
class NoviceComputer extends ComputerPlayer {
    private final Chance chance;

    NoviceComputer(Chance chance) {
        super("Novice Computer");
        this.chance = chance;
    }

    @Override
    int think(Pile pile) {
        return chance.between(1, pile.largestMove());
    }
}
