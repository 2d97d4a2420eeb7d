import type { ElementType } from '../../elements.ts';
import { CellGrid, type Span } from './cell-grid.ts';
import type { ParagraphRole } from './paragraph-styles.ts';
import { checkStructureDepth } from './refusals.ts';
import { type ElementSink, TableText } from './table-text.ts';

interface Block {
  type: ElementType;
  text: string;
  page: number | null;
  level?: number;
}

interface OpenTable {
  text: TableText;
  /** The cells of the open row, each with its blocks. Text goes into the last cell. */
  cells: Block[][];
  grid: CellGrid;
}

/** The main text, or a footnote, comment or text box that interrupts it. */
interface Story {
  /** Overrides the paragraphs' own types. */
  type: ElementType | undefined;
  paragraph: string;
  paragraphPage: number | null;
  tables: OpenTable[];
  /** Blocks of the stories that interrupted this one, kept until the sentence around them has ended. */
  asides: Block[];
}

/** Beyond it, empty cells are not kept: they would fill memory without counting as text. */
const MAX_COLUMNS = 1000;

function newStory(type?: ElementType): Story {
  return { type, paragraph: '', paragraphPage: null, tables: [], asides: [] };
}

/** A row that arranges a page rather than data: its blocks are better read one after the other. */
function isLayoutRow(cells: Block[][]): boolean {
  const filled = cells.filter((blocks) => blocks.length > 0);
  const hasStructure = (blocks: Block[]) =>
    blocks.some(({ type }) => type === 'Table' || (type === 'Title' && blocks.length > 1));
  return filled.some(hasStructure) || (cells.length === 1 && filled.some((blocks) => blocks.length > 1));
}

/** Turns the running text of a word processor, a slide or a web page into elements. */
export class Flow {
  page: number | null;
  readonly #context: ElementSink;
  readonly #interrupted: Story[] = [];
  #story: Story;
  #pageHasText = false;
  #length = 0;

  constructor(context: ElementSink, page: number | null = null, type?: ElementType) {
    this.#context = context;
    this.page = page;
    this.#story = newStory(type);
  }

  get tableDepth(): number {
    return this.#story.tables.length;
  }

  get hasOpenText(): boolean {
    return this.#story.paragraph !== '';
  }

  /** The pages so far, not counting a last one that is still empty. */
  get pageCount(): number {
    return Math.max(1, (this.page ?? 1) - (this.#pageHasText ? 0 : 1));
  }

  write(text: string): void {
    const story = this.#story;
    if (story.paragraph === '') {
      if (text.trim() === '') return;
      story.paragraphPage = this.page;
    }
    story.paragraph += text;
    this.#pageHasText = true;
    this.#length += text.length;
    this.#context.budget.check('textBytes', this.#length);
  }

  /** Says whether the paragraph had text. */
  endParagraph({ type, level, label }: ParagraphRole = { type: 'NarrativeText' }): boolean {
    const story = this.#story;
    const text = story.paragraph.replaceAll('\u00ad', '').trim();
    story.paragraph = '';
    if (text !== '') {
      const role = story.type ? { type: story.type } : { type, ...(level && { level }) };
      this.#put(
        { ...role, text: label ? `${label} ${text}` : text, page: story.paragraphPage },
        this.tableDepth,
      );
    }
    if (this.tableDepth === 0) for (const block of story.asides.splice(0)) this.#put(block, 0);
    return text !== '';
  }

  breakPage(): void {
    if (this.page === null) return;
    this.#context.budget.check('pages', this.page);
    this.page += 1;
    this.#pageHasText = false;
  }

  /** For marks that may repeat a break which has just been counted. */
  ensureNewPage(): void {
    if (this.#pageHasText) this.breakPage();
  }

  startTable(): void {
    const depth = this.tableDepth;
    checkStructureDepth(depth);
    this.endParagraph();
    const add: ElementSink['add'] = ({ text, page = null }) =>
      this.#put({ type: this.#story.type ?? 'Table', text, page }, depth);
    this.#story.tables.push({
      text: new TableText({ add, budget: this.#context.budget }),
      cells: [[]],
      grid: new CellGrid(),
    });
  }

  /** Says that the open cell is merged with cells to its right and below it, which the file leaves out. */
  spanCell(span: Span): void {
    const table = this.#story.tables.at(-1);
    table?.grid.span(table.cells.length - 1, span);
  }

  endCell(): void {
    this.endParagraph();
    const cells = this.#story.tables.at(-1)?.cells;
    if (cells && (cells.length < MAX_COLUMNS || cells.at(-1)?.length !== 0)) cells.push([]);
  }

  endRow(): void {
    this.endParagraph();
    const table = this.#story.tables.at(-1);
    if (!table) return;
    const { cells } = table;
    table.cells = [[]];
    if (cells.at(-1)?.length === 0) cells.pop();
    const columns = table.grid.endRow(cells.length);
    const blocks = cells.flat();
    if (isLayoutRow(cells)) {
      table.text.flush();
      for (const block of blocks) this.#put(block, this.tableDepth - 1);
    } else if (blocks[0]) {
      table.text.moveTo(blocks[0].page);
      for (const [index, cell] of cells.entries())
        table.text.cell(cell.map(({ text }) => text).join(' '), columns[index]);
      table.text.endRow();
    }
  }

  endTable(): void {
    this.endRow();
    this.#story.tables.pop()?.text.flush();
  }

  /** For formats that mark each paragraph with its depth instead of marking where tables begin and end. */
  setTableDepth(depth: number): void {
    if (depth === this.tableDepth) return;
    const { paragraph } = this.#story;
    this.#story.paragraph = '';
    while (this.tableDepth > depth) this.endTable();
    while (this.tableDepth < depth) this.startTable();
    this.#story.paragraph = paragraph;
  }

  startAside(type?: ElementType): void {
    this.#interrupted.push(this.#story);
    this.#story = newStory(type ?? this.#story.type);
  }

  endAside(): void {
    this.finish();
    this.#story = this.#interrupted.pop() ?? this.#story;
  }

  /** Ends whatever is still open in the current story. */
  finish(): void {
    while (this.tableDepth > 0) this.endTable();
    this.endParagraph();
  }

  /** Puts a block into the open cell of the table at `depth`, or with 0 into the story itself. */
  #put(block: Block, depth: number): void {
    const holder = this.#story.tables[depth - 1]?.cells.at(-1) ?? this.#interrupted.at(-1)?.asides;
    if (holder) holder.push(block);
    else this.#context.add(block);
  }
}
