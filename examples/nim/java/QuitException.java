/** Thrown when the user leaves in the middle of a question, however deep in a game that is. */
class QuitException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
