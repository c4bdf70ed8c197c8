/** A player whose moves come from the keyboard. */
class HumanPlayer extends Player {
    private final Console console;

    public HumanPlayer(String name, Console console) {
        super(name);
        this.console = console;
    }

    @Override
    public int chooseMove(Pile pile) {
        String question = getName() + ", how many marbles do you take?";
        return console.askNumber(question, 1, pile.largestMove());
    }
}
