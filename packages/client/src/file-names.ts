/** The name under which a file's searchable PDF is saved: "scan.jpg" gives "scan.pdf". */
export const pdfNameOf = (fileName: string): string => `${fileName.replace(/(?<=.)\.[a-z]{3,4}$/i, '')}.pdf`;

/** The name under which an export is saved. */
export const exportNameOf = ({ format, createdAt }: { format: string; createdAt: string }): string =>
  `${format === 'zip' ? 'documents' : 'invoices'}-${createdAt.slice(0, 10)}.${format}`;
