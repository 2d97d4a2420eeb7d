import { officePackage, RelatedParts } from './related-parts.ts';
import { mainPart, Relationships } from './relationships.ts';

export const parse = officePackage(async (file, context) => {
  const [presentation, slideParts] = await mainPart(file, 'ppt/presentation.xml');
  const slides: string[] = [];
  await file.scan(presentation, {
    open(name, attributes) {
      const slide = name === 'sldId' && slideParts.target(attributes);
      if (slide) slides.push(slide);
    },
  });
  context.setPageCount(slides.length);

  const parts = new RelatedParts(file, context);
  for (const [index, slide] of slides.entries()) {
    const page = index + 1;
    const related = await Relationships.of(file, slide);
    await parts.addText([slide], page);
    await parts.addObjects(related, page);
    await parts.addTemplates(related, page);
    await parts.addText(related.parts('notesSlide', 'comments'), page, 'Note');
  }
});
