import { Divider } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import type { Schemas } from '../api.ts';
import { wordMailHeader } from '../documents/mail-header.ts';
import { isRightToLeft, rowsOf } from '../documents/text-thumbnail.ts';
import { piecesOf } from '../search/snippet.ts';
import classes from './blocks.module.css';
import { stretchesIn } from './marks.ts';

type Block = Schemas['Block'];

interface BlockProps {
  block: Block;
  marks: string[];
}

const FIGURE = /^[-+−(]?[\p{Sc}\s]*\d[\d\s.,'’]*[\p{Sc}%)\s]*$/u;
const HAS_OWN_BULLET = /^(?:[•◦▪‣·*–-]|\(?(?:\d+|[a-z])[.)])\s/u;
const HEADINGS = ['h2', 'h3', 'h4'] as const;

function marked(text: string, marks: string[]): ReactNode {
  if (marks.length === 0) return text;
  return piecesOf(text, stretchesIn(text, marks)).map((piece, index) =>
    piece.isMatch ? <mark key={index}>{piece.text}</mark> : piece.text,
  );
}

const FITTING_COLUMNS = 5;

function Table({ block, marks }: BlockProps): ReactNode {
  const rows = rowsOf(block.text);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return (
    // What scrolls must take the focus, or the keyboard cannot scroll it.
    <div className={classes.table} dir={isRightToLeft(block.text) ? 'rtl' : 'ltr'} tabIndex={0} data-viewer>
      <table data-wide={width > FITTING_COLUMNS || undefined}>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column} dir="auto" data-figure={FIGURE.test(cell) || undefined}>
                  {marked(cell, marks)}
                </td>
              ))}
              {row.length < width && <td colSpan={width - row.length} />}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function OneBlock({ block, marks }: BlockProps): ReactNode {
  const { type, text, level = 1 } = block;
  if (type === 'Table') return <Table block={block} marks={marks} />;
  const Tag = type === 'Title' ? (HEADINGS[level - 1] ?? 'h5') : 'p';
  const isItem = type === 'ListItem';
  return (
    <Tag
      dir="auto"
      className={classes.block}
      data-type={type}
      data-bullet={(isItem && !HAS_OWN_BULLET.test(text)) || undefined}
      style={isItem ? { marginInlineStart: `${Math.min(level, 8) * 1.4}em` } : undefined}
    >
      {marked(type === 'Header' ? wordMailHeader(text) : text, marks)}
    </Tag>
  );
}

/** Puts together again what the server has cut for its length. */
function joined(blocks: Block[]): Block[] {
  const whole: Block[] = [];
  for (const block of blocks) {
    if (block.continues) whole.at(-1)!.text += block.text;
    else whole.push({ ...block });
  }
  return whole;
}

export function Blocks({ blocks, marks }: { blocks: Block[]; marks: string[] }): ReactNode {
  return joined(blocks).map((block, index, all) => (
    <Fragment key={index}>
      {block.part !== all[index - 1]?.part && <Divider label={block.part} my="md" />}
      <OneBlock block={block} marks={marks} />
    </Fragment>
  ));
}
