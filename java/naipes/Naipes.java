package naipes;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.charset.StandardCharsets;

/**
 * The rules of Escoba and Chinchón, and bots that play them.
 *
 * <pre>{@code
 * String reply = Naipes.handle("{\"op\": \"choose\", \"game\": \"escoba\","
 *     + " \"view\": {\"hand\": \"7o 3c 12b\", \"table\": \"5e 3b\"}}");
 * }</pre>
 *
 * <p>There is nothing to set up or to close, and any number of threads may call at once.
 */
public final class Naipes {
    static {
        // JNA finds the library for this system inside the jar, or among an Android app's own.
        Native.register(Naipes.class, "naipes");
    }

    private Naipes() {}

    /**
     * Answers one request of the protocol. A refusal is a reply with an "error", not an exception.
     *
     * @param request a JSON object
     * @return a JSON object, never null
     */
    public static String handle(String request) {
        byte[] text = request == null ? null : (request + '\0').getBytes(StandardCharsets.UTF_8);
        Pointer reply = naipes_handle(text);
        try {
            return reply.getString(0, "UTF-8");
        } finally {
            naipes_free(reply);
        }
    }

    /** The library's version, such as "0.2.0". */
    public static String version() {
        return naipes_version();
    }

    private static native Pointer naipes_handle(byte[] request);

    private static native void naipes_free(Pointer reply);

    private static native String naipes_version();
}
