package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.options.Values;
import ij.io.OpenDialog;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DropTarget;
import java.awt.dnd.DropTargetAdapter;
import java.awt.dnd.DropTargetDropEvent;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JPanel;

/** A path, which can be typed, browsed for or dropped. */
final class FileField extends TypedField {
  private final JPanel view = new JPanel(new BorderLayout(Widgets.em(0.4), 0));

  FileField(Option option, Runnable changed) {
    super(option, changed);
    JButton browse = Widgets.button(option.has(Style.SAVE) ? "Save as…" : "Browse…", this::browse);
    browse.setName(option.key() + " browse");
    browse.setPreferredSize(new Dimension(Widgets.em(8.5), browse.getPreferredSize().height));
    view.add(input());
    view.add(browse, BorderLayout.EAST);
    input().setDropTarget(new DropTarget(input(), new Drop()));
  }

  @Override
  JComponent view() {
    return view;
  }

  @Override
  boolean isWide() {
    return true;
  }

  @Override
  String hint() {
    if (option.required()) {
      return option.has(Style.OR_FILE) ? "type or drop a folder or file" : "";
    }
    return option.has(Style.SAVE) || option.has(Style.OUTPUT) ? "not saved" : "none";
  }

  private void browse() {
    JFileChooser chooser = new JFileChooser(OpenDialog.getDefaultDirectory());
    chooser.setDialogTitle(option.label());
    if (option.has(Style.FOLDER)) {
      chooser.setFileSelectionMode(
          option.has(Style.OR_FILE)
              ? JFileChooser.FILES_AND_DIRECTORIES
              : JFileChooser.DIRECTORIES_ONLY);
    }
    boolean saves = option.has(Style.SAVE);
    if (!text().trim().isEmpty()) {
      chooser.setSelectedFile(new File(text().trim()).getAbsoluteFile());
    } else if (saves) {
      chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), suggestedName()));
    }
    int answer = saves ? chooser.showSaveDialog(view) : chooser.showOpenDialog(view);
    if (answer == JFileChooser.APPROVE_OPTION) {
      OpenDialog.setDefaultDirectory(chooser.getCurrentDirectory().getPath());
      setText(Values.format(chooser.getSelectedFile()));
    }
  }

  private String suggestedName() {
    switch (option.key()) {
      case "model":
        return "faces.model";
      case "report":
        return "report.html";
      case "csv":
        return "Results.csv";
      default:
        return option.key();
    }
  }

  private final class Drop extends DropTargetAdapter {
    @Override
    public void drop(DropTargetDropEvent event) {
      event.acceptDrop(DnDConstants.ACTION_COPY);
      try {
        List<?> files =
            (List<?>) event.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
        files.stream().findFirst().ifPresent(file -> setText(Values.format(file)));
        event.dropComplete(true);
      } catch (UnsupportedFlavorException | IOException e) {
        event.dropComplete(false);
      }
    }
  }
}
