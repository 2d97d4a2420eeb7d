/**
 * Where the fit starts, and what it is pulled back to. Generated documents cannot show every case, and without
 * these a label that happens never to meet a better one in them would weigh as much as the best.
 */
const group = (weight: number, names: string): Record<string, number> =>
  Object.fromEntries(names.split(' ').map((name) => [name, weight]));

const NO_NAME = {
  ...group(-3, 'mostlyLabel documentWord postcode titleWord country beforeColon'),
  ...group(
    -2,
    'street endsInNumber courtesy manyDigits smallWords bank after:staff moneyRow noVowel joined:shortName joined:word',
  ),
  ...group(-1, 'partOfHeading firstHalf:trade oddSigns noCapital midCell tableRow laterPage'),
};

export const PRIORS: Record<string, Record<string, number>> = {
  seller: {
    ...NO_NAME,
    ...group(
      2,
      'legalForm isDomain inDomain under:seller after:seller opensAddressLine after:register firstName headOfTill',
    ),
    ...group(
      1,
      'joined:trade contactBelow taxIdBelow legalRow headAndFoot mentions>3 trade size>1.7 row<=0 beforeRegistration after:payee',
    ),
    ...group(
      -1,
      'otherDomain mentions<=1 window buyerElsewhere belowTitle besideHeadOfTill after:operator under:operator narrow:belowMoney fromDomain:besideHeading',
    ),
    ...group(
      -2,
      'bareInFoot noLetterhead underFirstName addresseeBelow farUnder:buyer under:addressee after:addressee',
    ),
    ...group(-4, 'under:buyer after:buyer under:shipTo after:shipTo underSenderLine abroad'),
    own: -7,
  },
  buyer: { ...NO_NAME, ...group(3, 'under:buyer after:buyer underSenderLine own'), ...group(-4, 'seller') },
  vatId: group(-6, 'afterYour underBuyer own'),
  iban: group(-5, 'afterYour directDebit own'),
  number: {
    'label:invoiceNumber': 7,
    ...group(5, 'label:numberAndDate label:receiptNumber label:invoiceTitle'),
    ...group(
      3,
      'label:receiptTitle label:bareNumber label:transactionNumber nextRow:invoiceNumber previousRow:invoiceNumber',
    ),
    ...group(
      -2,
      'besideInvoiceNumber compoundLabel near:bareNumber laterPage moneyRow label:otherNumber label:otherInvoice label:customerNumber label:orderNumber',
    ),
    bias: -3,
    'beside:partyLabel': -4,
  },
  date: {
    'label:invoiceDate': 5,
    ...group(3, 'label:date dateline afterNumber'),
    ...group(-1, 'laterPage moneyRow inSentence row>25'),
    ...group(-3, 'label:dueDate label:otherDate label:orderDate inRange oddYear dueBefore'),
    ...group(-2, 'missesUsualTerm monthFirst:foreign dayFirst:dollars near:date'),
    ...group(-4, 'orderDisproven missesStatedTerm monthFirst:language dayFirst:american'),
  },
  total: {
    ...group(4, 'label:grandTotal label:roundedTotal'),
    ...group(3, 'label:total label:payable label:netTotal'),
    ...group(
      1.5,
      'netPlusTax grossOfAllRates tenderedLessChange holdsTaxAtRate workedOut:atRate label:gross workedOut:oneDigitFromTotal workedOut:noTotalLabel',
    ),
    ...group(1, 'sumOfColumn rank<=0 rows>3 also:card amountPlusTax'),
    ...group(
      -1.5,
      'isNet isTax smallBesideLargest isTendered unrounded smallerInRow column:otherAmount unlabelled',
    ),
    ...group(
      -3,
      'zero outvotedByArithmetic label:change label:discount label:tax label:taxTotal label:net label:carried label:otherAmount',
    ),
  },
  tax: {
    ...group(2, 'leavesNet leavesNearlyNet leavesAdjustedNet label:tax label:taxTotal label:includedTax'),
    ...group(-3, 'oneOfSeveral tooLarge'),
  },
  currency: { 'share>0.99': 2, noCountry: 1, labelled: 5, namedAtTotal: 3, onlyForExchange: -3 },
};
