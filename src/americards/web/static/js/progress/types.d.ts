/** A game's words on the progress page. */
interface ProgressWords {
  title: string;
  lead: string;
  label: (move: string) => { shown: Child; said: string };
}
