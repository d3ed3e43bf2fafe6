// Eigenfaces, 2DPCA and 2DDPCA side by side: accuracy, time, sub-images and reconstructions.
// A component is one number in Eigenfaces and a whole column in 2DPCA, so watch the coefficients.
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=faces");
else
    run("Import Faces", "source=&source");
faces = getTitle();
methods = newArray("Eigenfaces", "2DPCA", "2DDPCA");

// at_most takes fewer components where there are no more: 40 training images span only 39.
compare("components", "values=10,15,20,25,30,35,40,45,50,55 train=5");
compare("train", "values=1,2,3,4,5 components=55 components2=55");

// A row for each method: on the left what component k adds to one face, on the right the sum so far.
shown = newArray(1, 3, 5, 8, 10);
tile = 120;
line = 20;
newImage(faces + " side by side", "RGB white", 2 * shown.length * tile, methods.length * (tile + 2 * line), 1);
sheet = getImageID();
setColor("black");
setFont("SansSerif", 12, "antialiased");
for (m = 0; m < methods.length; m++) {
    method = methods[m];
    selectImage(faces);
    run(method, "split=first train=5 components=10 curve=false" + secondCount(method));
    top = m * (tile + 2 * line) + line;
    for (i = 0; i < shown.length; i++) {
        k = shown[i];
        place(method + " sub-images", k, i * tile, top, "Sub-image " + k);
        place(method + " progression", k, (shown.length + i) * tile, top, "Rebuilt from " + k);
    }
    drawString(method, 2, top);
}

// Compares the methods over one sweep, keeps the plot, and prints the rows.
function compare(sweep, options) {
    first = nResults;
    selectImage(faces);
    run("Compare Methods", "methods=Eigenfaces,2DPCA,2DDPCA split=first at_most sweep=" + sweep + " " + options);
    selectImage(faces + " Compare Methods accuracy");
    rename(faces + " accuracy by " + sweep);
    print("Method | " + sweep + " | Coefficients | Accuracy | Fit ms | Match ms");
    for (row = first; row < nResults; row++)
        print(getResultString("Method", row) + " | " + getResult("Value", row)
            + " | " + getResult("Coefficients", row) + " | " + d2s(getResult("Accuracy", row), 1)
            + " | " + d2s(getResult("Fit ms", row), 1) + " | " + d2s(getResult("Match ms", row), 1));
}

function secondCount(method) {
    if (method == "2DDPCA")
        return " components2=10";
    return "";
}

// Copies a slice to the sheet, at its own contrast and over a caption.
function place(window, slice, x, y, caption) {
    selectImage(faces + " " + window);
    setSlice(slice);
    run("Duplicate...", "title=tile");
    scale = (tile - 4) / maxOf(getWidth(), getHeight());
    run("Size...", "width=" + round(scale * getWidth()) + " height=" + round(scale * getHeight())
        + " average interpolation=Bilinear");
    resetMinAndMax();
    run("RGB Color");
    bottom = y + getHeight();
    Image.copy;
    close();
    selectImage(sheet);
    Image.paste(x + 2, y);
    drawString(caption, x + 2, bottom + line - 2);
}
