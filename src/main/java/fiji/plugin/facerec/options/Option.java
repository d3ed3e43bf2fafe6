package fiji.plugin.facerec.options;

import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.scijava.ItemIO;
import org.scijava.plugin.Parameter;

/**
 * What a {@link Parameter} field says of an option. Its key is the field's name, with perClass as
 * per_class, and its default is what the field holds in a new object. Immutable.
 */
@Internal
public final class Option {
  private static final ClassValue<List<Option>> BY_OWNER =
      new ClassValue<List<Option>>() {
        @Override
        protected List<Option> computeValue(Class<?> owner) {
          List<Field> fields = inputFields(owner);
          Object defaults = fields.isEmpty() ? owner : newOwner(owner);
          return Collections.unmodifiableList(
              fields.stream()
                  .map(field -> new Option(field, defaults))
                  .collect(Collectors.toList()));
        }
      };

  private final Field field;
  private final Parameter parameter;
  private final String key;
  private List<String> styles;
  private String group;
  private String description;
  private String defaultText;
  private List<String> choices;

  private Option(Field field, Object defaults) {
    field.setAccessible(true);
    this.field = field;
    this.parameter = field.getAnnotation(Parameter.class);
    this.key = keyOf(field.getName());
    this.styles = Arrays.asList(parameter.style().split(" *, *"));
    this.group = styles.stream().filter(style -> style.startsWith("group:")).findFirst().orElse("");
    this.description = parameter.description();
    this.defaultText = Values.format(read(field, defaults));
    this.choices =
        parameter.choices().length > 0 || !field.getType().isEnum()
            ? Arrays.asList(parameter.choices())
            : Arrays.stream(field.getType().getEnumConstants())
                .map(Values::format)
                .collect(Collectors.toList());
  }

  private Option(Option other) {
    this.field = other.field;
    this.parameter = other.parameter;
    this.key = other.key;
    this.styles = other.styles;
    this.group = other.group;
    this.description = other.description;
    this.defaultText = other.defaultText;
    this.choices = other.choices;
  }

  /** The options of a class, those of its superclasses first. */
  public static List<Option> allOf(Class<?> owner) {
    return BY_OWNER.get(owner);
  }

  /** A new object of the owner's class with the same options. */
  public static <T> T copyOf(T owner) {
    @SuppressWarnings("unchecked") // An object of the owner's own class is a T.
    T copy = (T) newOwner(owner.getClass());
    allOf(owner.getClass()).forEach(option -> option.assign(copy, option.value(owner)));
    return copy;
  }

  /** The key of the option that has this name in Java. */
  public static String keyOf(String fieldName) {
    return fieldName.replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
  }

  /** The same, in this {@link Style} group unless it names one itself. */
  public Option orInGroup(String other) {
    Option changed = new Option(this);
    changed.group = group.isEmpty() ? other : group;
    return changed;
  }

  /** The same, with one more {@link Style}. */
  public Option withStyle(String style) {
    Option changed = new Option(this);
    changed.styles = new ArrayList<>(styles);
    changed.styles.add(style);
    return changed;
  }

  public Option withDescription(String other) {
    Option changed = new Option(this);
    changed.description = other;
    return changed;
  }

  public Option withDefault(String text, List<String> otherChoices) {
    Option changed = new Option(this);
    changed.defaultText = text;
    changed.choices = otherChoices;
    return changed;
  }

  public String key() {
    return key;
  }

  public String label() {
    return parameter.label().isEmpty() ? key : parameter.label();
  }

  public String description() {
    return description;
  }

  public String defaultText() {
    return defaultText;
  }

  /** The allowed values, if there is a list of them. */
  public List<String> choices() {
    return Collections.unmodifiableList(choices);
  }

  public boolean is(Class<?> type) {
    return field.getType() == type;
  }

  public boolean has(String style) {
    return styles.contains(style) || group.equals(style);
  }

  /** A {@link Style} group, or empty. */
  public String group() {
    return group;
  }

  public boolean required() {
    return parameter.required();
  }

  /** Whether a dialog may offer the last value again. */
  public boolean persists() {
    return parameter.persist();
  }

  /** Whether {@code owner} has this option's field. */
  public boolean belongsTo(Object owner) {
    return field.getDeclaringClass().isInstance(owner);
  }

  public @Nullable Object value(Object owner) {
    return read(field, owner);
  }

  public void assign(Object owner, @Nullable Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(field + " cannot be an option", e);
    }
  }

  /** The value for a macro's text, which is null for a bare key. */
  public @Nullable Object parse(@Nullable String text) {
    return parse(text, this::checked);
  }

  /** The same, by a parser of the caller's own. Its refusals are given the option's name. */
  public @Nullable Object parse(@Nullable String text, Function<String, @Nullable Object> parser) {
    if (text == null && !is(boolean.class)) {
      throw new BadOptionException(
          key
              + " needs a value, as in "
              + key
              + "="
              + (defaultText.isEmpty() ? "[...]" : defaultText)
              + ".");
    }
    try {
      return parser.apply(text == null ? "true" : text);
    } catch (InputException e) {
      throw new BadOptionException(
          OptionText.of(key, String.valueOf(text)) + " cannot be used. " + e.getMessage(), e);
    }
  }

  private @Nullable Object checked(String text) {
    Object value = Values.parse(field.getType(), choices.isEmpty() ? text : choice(text));
    if (value instanceof Number) {
      double number = ((Number) value).doubleValue();
      String min = parameter.min();
      String max = parameter.max();
      if ((!min.isEmpty() && number < Double.parseDouble(min))
          || (!max.isEmpty() && number > Double.parseDouble(max))) {
        throw new BadOptionException(
            "Give "
                + (max.isEmpty()
                    ? min + " or more."
                    : min.isEmpty() ? max + " or less." : min + " to " + max + "."));
      }
    }
    return value;
  }

  /** Java's spelling, as in LEAVE_ONE_OUT, will do too. */
  private String choice(String text) {
    String given = text.trim();
    return choices.stream()
        .filter(
            choice ->
                choice.equalsIgnoreCase(given) || choice.equalsIgnoreCase(given.replace('_', '-')))
        .findFirst()
        .orElseThrow(
            () -> new BadOptionException("Give one of: " + String.join(", ", choices) + "."));
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(field + " cannot be an option", e);
    }
  }

  /** SciJava's own search for these fills a cache that is not safe among threads. */
  private static List<Field> inputFields(Class<?> owner) {
    if (owner == Object.class || owner.getName().startsWith("org.scijava.")) {
      return new ArrayList<>();
    }
    List<Field> fields = inputFields(owner.getSuperclass());
    for (Field field : owner.getDeclaredFields()) {
      Parameter parameter = field.getAnnotation(Parameter.class);
      if (parameter != null && parameter.type() == ItemIO.INPUT) {
        fields.add(field);
      }
    }
    return fields;
  }

  private static Object newOwner(Class<?> owner) {
    try {
      return owner.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          owner
              + " has options, so it must be public and have a public constructor without arguments",
          e);
    }
  }
}
