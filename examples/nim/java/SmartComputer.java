/**
 * A computer that wins whenever it can, by leaving 1, 3, 7, 15, 31 or 63 marbles.
 *
 * <p>Each of those is one more than twice the one before. So the other player cannot take enough
 * to reach the next one down, but whatever they take brings it within the computer's reach.
 */
class SmartComputer extends ComputerPlayer {
    public SmartComputer() {
        super("Smart Computer");
    }

    @Override
    protected int think(Pile pile) {
        int target = 1;
        while (2 * target + 1 < pile.getSize()) {
            target = 2 * target + 1;
        }
        int marbles = pile.getSize() - target;

        // With no winning move, take little and leave the other player room for a mistake.
        return pile.allows(marbles) ? marbles : 1;
    }
}
