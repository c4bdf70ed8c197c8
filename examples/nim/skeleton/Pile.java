/** A pile of marbles, which knows how many may be taken from it. */
class Pile {
    /** The marbles in the pile: 10 to 100 at first, and never fewer than 1. */
    private int size;

    public Pile(int size) {
        // Receives the number of marbles, and makes a pile of that size.
    }

    public int getSize() {
        // Receives nothing. Returns the number of marbles in the pile.
        return 0;
    }

    public int largestMove() {
        // Receives nothing. Returns half of the size, rounded down.
        return 0;
    }

    public boolean allows(int marbles) {
        // Receives a move. Returns whether it is from 1 to largestMove().
        return false;
    }

    public void take(int marbles) {
        // Receives a move, and removes that many marbles. Throws IllegalArgumentException if the
        // pile does not allow it. Returns nothing.
    }
}
