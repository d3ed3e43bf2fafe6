// 2DPCA on faces shrunk to 46 x 46, with each subject's last six images training.
// How many components does a face need to look right, and how many to be named rightly?
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=faces");
else
    run("Import Faces", "source=&source");
faces = getTitle();
run("Size...", "width=46 height=46 average interpolation=Bilinear");
protocol = " split=last train=6";

// One face, rebuilt from 10, 15, ... 45 of its 46 components.
run("2DPCA", "components=45 curve=false" + protocol);
selectImage(faces + " 2DPCA progression");
run("Make Montage...", "columns=4 rows=2 scale=4 first=10 last=45 increment=5 border=4 font=12 label");
rename(faces + " reconstructions");

// sum is the paper's distance. spectral is what MATLAB's norm() gives for a matrix.
distances = newArray("sum", "spectral");
print("Distance | Components | Accuracy");
for (i = 0; i < distances.length; i++) {
    first = nResults;
    selectImage(faces);
    run("Compare Methods", "methods=2DPCA sweep=components values=10,15,20,25,30,35,40,45"
        + " distance=" + distances[i] + protocol);
    selectImage(faces + " Compare Methods accuracy");
    rename(faces + " accuracy, " + distances[i]);
    for (row = first; row < nResults; row++)
        print(distances[i] + " | " + getResult("Value", row) + " | " + d2s(getResult("Accuracy", row), 1));
}
