package fiji.plugin.facerec.work;

import java.util.List;

/** Counts and lists for messages. */
@Internal
public final class Phrases {
  private static final int LISTED = 10;

  private Phrases() {}

  /** "1 image" or "9 images". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** "89%" or "66.7%", and never 100% unless the part is the whole. */
  public static String percent(long part, long whole) {
    long tenths = Math.min(part < whole ? 999 : 1000, Math.round(1000.0 * part / whole));
    return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10) + "%";
  }

  /** The first few items, and how many more there are. */
  public static String some(List<String> items) {
    String listed = String.join(", ", items.subList(0, Math.min(LISTED, items.size())));
    return items.size() > LISTED ? listed + " and " + (items.size() - LISTED) + " more" : listed;
  }
}
