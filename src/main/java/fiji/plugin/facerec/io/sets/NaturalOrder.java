package fiji.plugin.facerec.io.sets;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Orders paths as people count: s2 before s10, whatever the case, folder by folder. */
final class NaturalOrder {
  private NaturalOrder() {}

  /** A text whose plain order is the natural order of {@code path}. */
  static String key(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    StringBuilder key = new StringBuilder();
    for (int at = 0; at < lower.length(); ) {
      int end = at;
      while (end < lower.length() && Character.isDigit(lower.charAt(end))) {
        end++;
      }
      if (end == at) {
        char next = lower.charAt(at++);
        // A name comes before its own continuations: s1/ before s1b/, and 1.png before 1-2.png.
        key.append(next == '/' ? '\1' : next == '.' ? '\2' : next);
      } else {
        while (at < end - 1 && lower.charAt(at) == '0') {
          at++;
        }
        key.append('0').append((char) (end - at)).append(lower, at, end);
        at = end;
      }
    }
    return key.append('\0').append(path).toString();
  }

  /** A stable sort by the natural order of each item's text. */
  static <T> List<T> sorted(List<T> items, Function<T, String> text) {
    List<String> keys =
        items.stream().map(text).map(NaturalOrder::key).collect(Collectors.toList());
    return IntStream.range(0, items.size())
        .boxed()
        .sorted(Comparator.comparing(keys::get))
        .map(items::get)
        .collect(Collectors.toList());
  }
}
