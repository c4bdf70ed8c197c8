/** One game: two players take turns at one pile. */
class Game {
    private final Pile pile;
    private Player current;
    private Player waiting;

    public Game(int marbles, Player starter, Player other) {
        pile = new Pile(marbles);
        current = starter;
        waiting = other;
    }

    /** Plays to the end and returns the winner. */
    public Player play() {
        System.out.println("Initial number of piles: " + pile.getSize() + ".");
        System.out.println("Current number of piles: " + pile.getSize() + ".");
        System.out.println("It is " + current.getName() + "'s turn to play.");

        while (pile.getSize() > 1) {
            pile.take(current.chooseMove(pile));
            System.out.println("There are " + pile.getSize() + " marbles left.");
            passTurn();
        }

        // The current player would have to take the last marble.
        return waiting;
    }

    /** Swaps the current and the waiting player. */
    private void passTurn() {
        Player justMoved = current;
        current = waiting;
        waiting = justMoved;
    }
}
