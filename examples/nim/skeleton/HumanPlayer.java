/** A player whose moves come from the keyboard. */
class HumanPlayer extends Player {
    /** Where the questions are asked: the program's one console. */
    private Console console;

    public HumanPlayer(String name, Console console) {
        // Receives a name and the console, and makes a player who is asked there.
        super(name);
    }

    @Override
    public int chooseMove(Pile pile) {
        // Receives the pile. Asks for a number from 1 to its largest move. Returns that number.
        return 0;
    }
}
