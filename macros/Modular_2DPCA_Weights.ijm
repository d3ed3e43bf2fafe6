// Weighted Modular 2DPCA with equal, learnt and hand-set weights, against Bi-2DPCA and Eigenfaces.
// All run on the lower half of each side of the DCT, after each image's mean grey is taken away.
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=harsh-light");
else
    run("Import Faces", "source=&source");
faces = getTitle();
common = " split=first train=5 lighting=center dct=0.5 curve=false";

// One weight for each block of the 4 x 4 grid, row by row: the middle counts twice as much.
middle = "1,1,1,1," + "1,2,2,1," + "1,2,2,1," + "1,1,1,1";

print("Method | Coefficients | Accuracy | 95% interval");
score("Eigenfaces", "Eigenfaces", "images=false");
score("Bi-2DPCA", "Bi-2DPCA", "images=false");
modular("equal", "weights=equal");
modular("Fisher", "weights=fisher");
modular("manual", "weights=equal block_weights=" + middle);

// Also keeps the picture of the weights, which the next run would replace.
function modular(name, options) {
    score("Modular, " + name + " weights", "Weighted Modular 2DPCA", options);
    selectImage(faces + " Weighted Modular 2DPCA weights");
    rename(faces + " " + name + " weights");
}

function score(name, method, options) {
    selectImage(faces);
    run(method, options + common);
    row = nResults - 1;
    print(name + " | " + getResult("Coefficients", row) + " | " + d2s(getResult("Accuracy", row), 1)
        + " | " + d2s(getResult("Low", row), 1) + " to " + d2s(getResult("High", row), 1));
}
