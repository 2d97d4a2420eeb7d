/** Tesseract's codes of the languages that PP-OCRv6 was trained on: those of the Latin script, Chinese and Japanese. */
const LANGUAGES = new Set(
  (
    'afr aze bos cat ces chi_sim chi_tra cym dan deu eng est eus fin fra gle glg hrv hun ind isl ita jpn kmr lat ' +
    'lav lit ltz mlt mri msa nld nor oci pol por que ron slk slv spa sqi srp_latn swa swe fil tgl tur uzb vie'
  ).split(' '),
);

export const paddleKnows = (language: string): boolean => LANGUAGES.has(language);
