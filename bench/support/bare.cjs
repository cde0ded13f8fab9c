// The floor: the least that a Node program can do to draw a mark, and to draw it again at each key, in ten bytes.
const draw = () => process.stdout.write("\x1b[12;40H[]");
process.stdin.setRawMode(true).on("data", draw);
draw();
