/** A player whose moves come from the keyboard. */
class HumanPlayer extends Player {
    private final Console console;

    HumanPlayer(String name, Console console) {
        super(name);
        this.console = console;
    }

    @Override
    int chooseMove(Pile pile) {
        String question = getName() + ", how many marbles do you take?";
        return console.askNumber(question, 1, pile.largestMove());
    }
}
