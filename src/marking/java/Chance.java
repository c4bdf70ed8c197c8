package nimwalk;

import java.util.HashMap;
import java.util.Map;

/** The clock and the entropy of the run in hand. docs/repeating.md says how they behave. */
final class Chance {
    private static final int MOST_NOTICES = 2000;
    private static final int FRACTION_OUTCOMES = 1 << 20;
    private static final long SECOND = 1_000_000_000;
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;
    private static final Map<Integer, Long> STEERED = new HashMap<>();

    private static long salt;
    private static long state;
    private static long nanoseconds;
    private static int draws;
    private static int seeds;

    private Chance() {
    }

    static void begin(long seed, String steers) {
        salt = mix(seed + GOLDEN_GAMMA);
        state = salt;
        nanoseconds = 1_700_000_000 * SECOND + below(100_000_000 * SECOND);
        draws = 0;
        seeds = 0;
        STEERED.clear();
        String[] numbers = steers.split(" ");
        for (int i = 0; i + 1 < numbers.length; i += 2) {
            STEERED.put(Integer.valueOf(numbers[i]), Long.valueOf(numbers[i + 1]));
        }
    }

    /** SplitMix64's last step. */
    private static long mix(long value) {
        long bits = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return bits ^ bits >>> 31;
    }

    static long entropy() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    private static long below(long bound) {
        return (entropy() >>> 1) % bound;
    }

    /** Equal seeds still give equal numbers within a run, but others in the next. */
    static long varied(long seed) {
        if (seeds < MOST_NOTICES) {
            seeds++;
            Terminal.notice('s', seed & Long.MAX_VALUE, 0);
        }
        return mix(seed ^ salt);
    }

    /** Reports a draw. Returns its value, or the one to which it is steered. */
    static long draw(long outcomes, long value) {
        if (draws == MOST_NOTICES) {
            return value;
        }
        long shown = Math.min(STEERED.getOrDefault(draws++, value), outcomes - 1);
        Terminal.notice('d', outcomes, shown);
        return shown;
    }

    /** A steered fraction keeps clear of 0 and 1, where a right program's rounding may slip. */
    static double drawFraction(double value) {
        long cell = (long) (value * FRACTION_OUTCOMES);
        long shown = draw(FRACTION_OUTCOMES, cell);
        return shown == cell ? value : (shown + 0.5) / FRACTION_OUTCOMES;
    }

    /** Each look at the clock takes a moment, so that a loop which watches it ends. */
    static long now() {
        nanoseconds += 10_000 + below(20_000);
        return nanoseconds;
    }

    static void pass(long span) {
        nanoseconds += span;
    }

    static void passAnswer(boolean isBare) {
        pass(isBare ? SECOND / 4 : SECOND + below(SECOND));
    }
}
