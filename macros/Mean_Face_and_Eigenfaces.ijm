// Turk and Pentland's experiment: each subject's first five images train, and a test face is named
// after the nearest subject's mean. The eigenfaces come from the scatter of all training images
// (total), and then from that of the subjects' means (between), which has one fewer than subjects.
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=faces");
else
    run("Import Faces", "source=&source");
faces = getTitle();
scatters = newArray("total", "between");

print("Scatter | Components | Accuracy");
for (i = 0; i < scatters.length; i++) {
    selectImage(faces);
    run("Eigenfaces", "split=first train=5 classifier=class-mean scatter=" + scatters[i]);
    row = nResults - 1;
    print(scatters[i] + " | " + getResult("Components", row) + " | " + d2s(getResult("Accuracy", row), 1));

    // The next run replaces these windows, unless they have another title.
    selectImage(faces + " Eigenfaces accuracy");
    rename(faces + " accuracy, " + scatters[i] + " scatter");
    selectImage(faces + " Eigenfaces basis");
    run("Make Montage...", "columns=4 rows=3 scale=1 first=1 last=12 border=2");
    rename(faces + " eigenfaces, " + scatters[i] + " scatter");
}

// Both fits share the mean face.
selectImage(faces + " Eigenfaces mean");
