import java.util.Scanner;

/** Asks each question until its answer is good. The end of input ends the program. */
class Console {
    // Only one: a Scanner reads ahead, so a second would miss lines that the first had taken.
    private final Scanner input = new Scanner(System.in);

    /** Shows a menu of two choices, and returns true for the first. One letter is enough. */
    public boolean askChoice(String menu, String first, String second) {
        while (true) {
            String answer = ask(menu + System.lineSeparator() + "> ");
            if (abbreviates(answer, first)) {
                return true;
            }
            if (abbreviates(answer, second)) {
                return false;
            }
            System.out.println("That is not on the menu.");
        }
    }

    /** Returns a name that is neither empty nor the one already taken. */
    public String askName(String question, String taken) {
        while (true) {
            String name = ask(question + " ");
            if (name.isEmpty()) {
                System.out.println("A name cannot be empty.");
            } else if (name.equals(taken)) {
                System.out.println("That name is taken.");
            } else {
                return name;
            }
        }
    }

    /** Returns a number from min to max. */
    public int askNumber(String question, int min, int max) {
        while (true) {
            String answer = ask(question + " (min=" + min + ", max=" + max + ") ");
            // Nine digits always fit in an int.
            if (answer.matches("[0-9]{1,9}")) {
                int number = Integer.parseInt(answer);
                if (number >= min && number <= max) {
                    return number;
                }
            }
            System.out.println("That is not a whole number from " + min + " to " + max + ".");
        }
    }

    /** Returns the next line, without the spaces around it. */
    private String ask(String prompt) {
        System.out.print(prompt);
        if (!input.hasNextLine()) {
            System.out.println();
            System.exit(0);
        }
        return input.nextLine().trim();
    }

    /** Returns whether the answer is one or more of the first letters of the choice. */
    private static boolean abbreviates(String answer, String choice) {
        return !answer.isEmpty() && choice.regionMatches(true, 0, answer, 0, answer.length());
    }
}
