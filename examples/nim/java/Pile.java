/** A pile of marbles, which knows how many may be taken from it. */
class Pile {
    /** 10 to 100 at first, and never fewer than 1. */
    private int size;

    public Pile(int size) {
        this.size = size;
    }

    /** Returns the number of marbles in the pile. */
    public int getSize() {
        return size;
    }

    /** Returns half of the pile, rounded down. */
    public int largestMove() {
        return size / 2;
    }

    /** Returns whether a move of so many marbles is legal. */
    public boolean allows(int marbles) {
        return marbles >= 1 && marbles <= largestMove();
    }

    /** Checks every move, so that no kind of player can cheat. */
    public void take(int marbles) {
        if (!allows(marbles)) {
            throw new IllegalArgumentException("cannot take " + marbles + " of " + size);
        }
        size -= marbles;
    }
}
