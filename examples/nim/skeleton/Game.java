/** One game: two players take turns at one pile. */
class Game {
    /** This game's own pile, of 1 to 100 marbles. */
    private Pile pile;
    /** Whose turn it is: either player of the play set. */
    private Player current;
    /** The other player. */
    private Player waiting;

    public Game(int marbles, Player starter, Player other) {
        // Receives the size of the pile and the players in the order of play, and sets the game up.
    }

    public Player play() {
        // Receives nothing. Prints the pile and who starts. Lets the players move in turn,
        // printing what is left, until 1 marble remains. Returns the player who moved last.
        return null;
    }

    private void passTurn() {
        // Receives nothing. Swaps the current and the waiting player. Returns nothing.
    }
}
