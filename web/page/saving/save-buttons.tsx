import type { Picture } from "../board/picture.ts";
import { Button } from "../ui/buttons.tsx";
import { download, printPages } from "./files.ts";
import { pngOf } from "./pictures.ts";

type Writer = () => Promise<string> | string;

interface Props {
  /** The file's name, without its ending. */
  name: string;
  picture?: Picture;
  /** Whether there is an answer, for the forms that need one. */
  solved: boolean;
  svg: Writer;
  text: Writer;
  csv?: Writer;
}

export function SaveButtons({ name, picture, solved, svg, text, csv }: Props) {
  const forms = [
    ["SVG", "svg", svg],
    ["Text", "txt", text],
    ["CSV", "csv", csv],
  ] as const;
  return (
    <div class="row">
      <Button
        icon="save"
        disabled={!picture}
        onClick={async () => picture && download(`${name}.png`, await pngOf(picture))}
      >
        PNG
      </Button>
      {forms.map(
        ([label, ending, write]) =>
          write && (
            <Button
              key={label}
              icon="save"
              disabled={!solved}
              onClick={async () => download(`${name}.${ending}`, await write())}
            >
              {label}
            </Button>
          ),
      )}
    </div>
  );
}

/** Prints this very map without its route, and then with it. */
export function PrintButton({ picture }: { picture?: Picture }) {
  async function printBoth(solved: Picture): Promise<void> {
    const ground = { ...solved.ground, values: undefined, next: undefined };
    const puzzle = await pngOf({
      ...solved,
      ground,
      lines: solved.lines?.map((line) => ({ ...line, cells: [] })),
    });
    await printPages([
      { heading: "Find the shortest way from the disc to the ring.", picture: puzzle },
      { heading: "Answer", picture: await pngOf(solved) },
    ]);
  }
  return (
    <Button icon="print" disabled={!picture?.lines?.length} onClick={() => picture && printBoth(picture)}>
      Print as a worksheet
    </Button>
  );
}
