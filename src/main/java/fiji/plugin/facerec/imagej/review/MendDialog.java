package fiji.plugin.facerec.imagej.review;

import fiji.plugin.facerec.detect.Placement;
import fiji.plugin.facerec.imagej.Alignment;
import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.bridge.Failure;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.awt.BasicStroke;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Window;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JCheckBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The original of an aligned crop, in which to choose another face or click the eyes. */
final class MendDialog {
  private static final Color PRESENT = new Color(0x00e676);
  private static final Color OFFERED = new Color(0xffab00);

  private final Alignment.Crop crop;
  private final double aspect;
  private final JDialog dialog;
  private final JLabel advice = Widgets.label("Looking for faces…");
  private final JCheckBox byEyes = Widgets.styled(new JCheckBox("Click the eyes"));
  private final JPanel canvas =
      new JPanel() {
        @Override
        protected void paintComponent(Graphics graphics) {
          super.paintComponent(graphics);
          paintOriginal(graphics);
        }
      };
  private @Nullable BufferedImage original;
  private List<Placement> faces = Collections.emptyList();
  private @Nullable Point2D firstEye;
  private boolean mended;
  private volatile boolean closed;

  MendDialog(Window owner, ImagePlus stack, Alignment.Crop crop) {
    this.crop = crop;
    this.aspect = (double) stack.getWidth() / stack.getHeight();
    dialog = new JDialog(owner, "Mend Crop", Dialog.ModalityType.DOCUMENT_MODAL);
  }

  /** Waits for the user. True if the slice was cut again. */
  boolean ask() {
    advice.setName("advice");
    canvas.setName("original");
    byEyes.setName("eyes");
    byEyes.addActionListener(event -> advise());
    canvas.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            clicked(new Point2D.Double(event.getX() / zoom(), event.getY() / zoom()));
          }
        });
    JPanel bar = new JPanel(new BorderLayout(Widgets.em(1), 0));
    bar.add(advice);
    bar.add(Widgets.row(byEyes, Widgets.button("Cancel", dialog::dispose)), BorderLayout.EAST);
    int margin = Widgets.em(0.7);
    bar.setBorder(BorderFactory.createEmptyBorder(margin, margin, margin, margin));
    dialog.add(canvas);
    dialog.add(bar, BorderLayout.SOUTH);
    Widgets.onKey(dialog.getRootPane(), "ESCAPE", dialog::dispose);
    dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    dialog.setBounds(dialog.getOwner().getBounds());
    Thread reader = new Thread(this::read, "Mend Crop");
    reader.setDaemon(true);
    reader.start();
    dialog.setVisible(true);
    closed = true;
    return mended;
  }

  private void read() {
    try {
      BufferedImage picture = crop.original();
      EventQueue.invokeLater(
          () -> {
            original = picture;
            canvas.repaint();
          });
      List<Placement> found =
          crop.faces(new Work(Work.onAllCores().threads(), new StopWhen(() -> closed)));
      EventQueue.invokeLater(
          () -> {
            faces = found;
            advise();
          });
    } catch (RuntimeException | OutOfMemoryError e) {
      EventQueue.invokeLater(() -> advice.setText(Failure.describe(e)));
    }
  }

  private void advise() {
    firstEye = null;
    byEyes.setSelected(byEyes.isSelected() || faces.isEmpty());
    advice.setText(
        byEyes.isSelected()
            ? "Click the middle of each eye."
            : "Click the right face. Green is the present crop.");
    canvas.repaint();
  }

  private void clicked(Point2D point) {
    Point2D first = firstEye;
    if (!byEyes.isSelected()) {
      faces.stream()
          .filter(face -> face.box(aspect).contains(point))
          .min(Comparator.comparingDouble(face -> point.distance(face.x(0, 0), face.y(0, 0))))
          .ifPresent(face -> recut(() -> crop.recut(face)));
    } else if (first == null) {
      firstEye = point;
    } else {
      firstEye = null;
      recut(() -> crop.recut(first, point));
    }
    canvas.repaint();
  }

  private void recut(Runnable change) {
    try {
      change.run();
      mended = true;
      dialog.dispose();
    } catch (InputException e) {
      advice.setText(Failure.describe(e));
    }
  }

  /** Screen pixels for one of the original, which lies at the top left. */
  private double zoom() {
    BufferedImage picture = original;
    return picture == null
        ? 1
        : Math.min(
            (double) canvas.getWidth() / picture.getWidth(),
            (double) canvas.getHeight() / picture.getHeight());
  }

  private void paintOriginal(Graphics graphics) {
    if (original == null) {
      return;
    }
    double zoom = zoom();
    Graphics2D pen = Widgets.smooth(graphics);
    pen.scale(zoom, zoom);
    pen.drawImage(original, 0, 0, null);
    pen.setStroke(new BasicStroke((float) (3 / zoom)));
    pen.setColor(OFFERED);
    faces.forEach(face -> pen.draw(face.box(aspect)));
    if (firstEye != null) {
      double radius = 5 / zoom;
      pen.draw(
          new Ellipse2D.Double(
              firstEye.getX() - radius, firstEye.getY() - radius, 2 * radius, 2 * radius));
    }
    pen.setColor(PRESENT);
    pen.draw(crop.place().box(aspect));
    pen.dispose();
  }
}
