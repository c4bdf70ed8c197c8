package nimwalk;

/** Stands in for SecureRandom, to which a seed only adds. */
public class OwnedSecureRandom extends OwnedRandom {
    private static final long serialVersionUID = 1;

    public static OwnedSecureRandom getInstanceStrong() {
        return new OwnedSecureRandom();
    }

    public static OwnedSecureRandom getInstance(String algorithm) {
        return new OwnedSecureRandom();
    }

    @Override
    public synchronized void setSeed(long seed) {
        // The numbers stay as unforeseeable as they were.
    }
}
