/** A pile of marbles, which knows how many may be taken from it. */
class Pile {
    private int size;

    Pile(int size) {
        this.size = size;
    }

    int getSize() {
        return size;
    }

    /** Returns half of the pile, rounded down. */
    int largestMove() {
        return size / 2;
    }

    boolean allows(int marbles) {
        return marbles >= 1 && marbles <= largestMove();
    }

    /** Checks every move, so that no kind of player can cheat. */
    void take(int marbles) {
        if (!allows(marbles)) {
            throw new IllegalArgumentException("cannot take " + marbles + " of " + size);
        }
        size -= marbles;
    }
}
