/** The program: its menus decide who plays, and for how long. */
public class Nim {
    private final Console console = new Console();
    private final Chance chance = new Chance();

    public static void main(String[] args) {
        new Nim().run();
    }

    private void run() {
        System.out.println("Welcome to the game of Nim!");
        try {
            do {
                playGames(newPlaySet());
            } while (console.askChoice("N)ew play set  E)xit", "new play set", "exit"));
        } catch (QuitException leaving) {
            // Leaving early is no error, so there is nothing to report.
        }
    }

    private void playGames(PlaySet playSet) {
        do {
            try {
                playSet.playGame();
            } finally {
                // Also when a player quits in the middle of the game.
                playSet.printScores();
            }
        } while (console.askChoice("P)lay again  Q)uit", "play again", "quit"));
    }

    private PlaySet newPlaySet() {
        if (console.askChoice("H) Human-Human  C) Computer-Human", "human-human",
                "computer-human")) {
            Player first = newHuman("Name of the first player:", "");
            Player second = newHuman("Name of the second player:", first.getName());
            return new PlaySet(first, second, chance);
        }
        Player computer = newComputer();
        Player human = newHuman("Name of the player:", computer.getName());
        return new PlaySet(computer, human, chance);
    }

    private Player newHuman(String question, String takenName) {
        return new HumanPlayer(console.askName(question, takenName), console);
    }

    private Player newComputer() {
        if (chance.flipCoin()) {
            return new SmartComputer();
        }
        return new NoviceComputer(chance);
    }
}
