/** Sentences of office correspondence, written for this benchmark. */
const SENTENCES = {
  deu: `Sehr geehrte Frau Köhler, vielen Dank für Ihr Schreiben vom 14. März, das wir sorgfältig geprüft haben.
Die Wartung der Heizungsanlage findet voraussichtlich in der zweiten Aprilwoche statt.
Bitte sorgen Sie dafür, dass der Zugang zu den Kellerräumen während dieser Zeit möglich ist.
Nach Ablauf der Frist behalten wir uns vor, die offenen Beträge gerichtlich geltend zu machen.
Der Vertrag verlängert sich um zwölf Monate, wenn er nicht drei Monate vorher schriftlich gekündigt wird.
Für Schäden, die durch unsachgemäßen Gebrauch entstehen, übernimmt der Vermieter keine Haftung.
Die Nebenkosten stiegen im vergangenen Jahr um 8,4 Prozent, vor allem wegen höherer Gebühren für Müll und Abwasser.
Überweisen Sie den Restbetrag von 1.284,50 Euro bitte bis zum 30. Juni auf das bekannte Konto.
Unsere Geschäftsstelle in Würzburg bleibt zwischen den Feiertagen geschlossen.
Änderungen und Ergänzungen dieser Vereinbarung bedürfen zu ihrer Wirksamkeit der Textform.
Die Eigentümerversammlung hat beschlossen, das Dach des Nebengebäudes im Herbst erneuern zu lassen.
Sollten Sie Rückfragen haben, erreichen Sie uns werktags von 9 bis 16 Uhr unter der Durchwahl 4471.
Eine Abschrift des Protokolls liegt diesem Brief bei, ebenso die Übersicht über die gebildeten Rücklagen.
Wir weisen darauf hin, dass verspätet eingereichte Belege nicht mehr berücksichtigt werden können.`,
  eng: `Thank you for your letter of 14 March, which we have now discussed with our insurers.
The engineer will inspect the lift on Tuesday morning and expects to finish before noon.
Either party may end this agreement by giving three months' notice in writing.
Our records show that invoice 20417 for 1,284.50 remains unpaid, although it fell due five weeks ago.
The tenant shall keep the premises in good repair and allow the landlord access at reasonable hours.
Deliveries to the north warehouse were delayed throughout February because the bridge was closed.
We would be grateful if you could return the signed copy together with proof of your current address.
Prices exclude value added tax, which will be charged at the rate that applies on the day of supply.
The committee agreed to postpone its decision until the surveyor has submitted a fuller report.
Nothing in this clause limits liability for injury caused by negligence or for fraud.
Running costs rose by 8.4 per cent last year, chiefly through higher charges for water and electricity.
If any of these details have changed, please telephone our office on extension 4471.
A summary of the quarterly figures is enclosed, and the audited accounts will follow in September.
Goods remain the property of the supplier until payment has been received in full.`,
};

export type Language = keyof typeof SENTENCES;

/** Lines of at most `width` characters. The same seed gives the same text. */
export function proseLines(language: Language, count: number, width: number, seed: number): string[] {
  const sentences = SENTENCES[language].split('\n');
  let state = seed + 1;
  const next = () => sentences[(state = (state * 48_271) % 2_147_483_647) % sentences.length];
  const text = Array.from({ length: 2 * count }, next).join(' ');
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g'))!.slice(0, count);
}
