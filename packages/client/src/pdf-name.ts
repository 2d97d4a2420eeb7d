/** The name under which a file's searchable PDF is saved: "scan.jpg" gives "scan.pdf". */
export const pdfNameOf = (fileName: string): string => `${fileName.replace(/(?<=.)\.[a-z]{3,4}$/i, '')}.pdf`;
