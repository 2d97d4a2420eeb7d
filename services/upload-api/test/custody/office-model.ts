const LEVELS = { read: 1, edit: 2 };

const covers = (granted, folder) =>
  folder !== null && granted.split('/').every((part, index) => folder.split('/')[index] === part);

/**
 * Who reads and edits what in a standard tenant, worked out afresh for each question. People, groups and documents
 * go by their names. A method that changes something gives the status that the API must answer.
 */
export class OfficeModel {
  groups = {};
  folderGrants = [];
  shares = [];

  constructor(roles, documents) {
    this.roles = roles;
    this.documents = documents;
  }

  #holds(person, subject) {
    return subject === person || (this.groups[subject]?.has(person) ?? false);
  }

  #levelIn(folder, isHeld) {
    const grants = this.folderGrants.filter((grant) => isHeld(grant.subject) && covers(grant.folder, folder));
    return Math.max(0, ...grants.map(({ access }) => LEVELS[access]));
  }

  /** 0 for no access, 1 for reading and 2 for editing. */
  level(person, document) {
    const { owner, folder } = this.documents[document];
    const role = this.roles[person];
    if (role === 'admin' || role === 'manager' || person === owner) return 2;
    const isShared = this.shares.some(
      (share) => share.document === document && this.#holds(person, share.subject),
    );
    const level = Math.max(
      Number(isShared),
      this.#levelIn(folder, (subject) => this.#holds(person, subject)),
    );
    return role === 'reader' ? Math.min(level, 1) : level;
  }

  grant({ folder, subject, access }, id) {
    const same = this.folderGrants.find((grant) => grant.folder === folder && grant.subject === subject);
    if (same) same.access = access;
    else this.folderGrants.push({ id, folder, subject, access });
    return same ? 200 : 201;
  }

  share({ document, subject }, id) {
    if (this.shares.some((share) => share.document === document && share.subject === subject)) return 200;
    this.shares.push({ id, document, subject });
    return 201;
  }

  revoke(isRevoked) {
    this.folderGrants = this.folderGrants.filter((grant) => !isRevoked(grant));
    this.shares = this.shares.filter((share) => !isRevoked(share));
    return 204;
  }

  move({ by, document, folder }) {
    if (this.roles[by] === 'reader') return 403;
    const level = this.level(by, document);
    if (level < 2) return [404, 403][level];
    const moved = this.documents[document];
    const shares = this.folderGrants.some(({ subject }) => {
      const isHeld = (other) => other === subject;
      return this.#levelIn(folder, isHeld) > this.#levelIn(moved.folder, isHeld);
    });
    if (shares && by !== moved.owner && this.roles[by] !== 'admin') return 403;
    moved.folder = folder;
    return 200;
  }
}
