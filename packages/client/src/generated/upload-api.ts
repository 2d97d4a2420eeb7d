// Generated from openapi.json by `npm run generate`. Do not edit.

export interface paths {
  '/api/v1/sessions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Sign in with a password
     * @description Open to everyone.
     */
    post: operations['signIn'];
    /**
     * Sign out, which revokes the session token
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    delete: operations['signOut'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/sign-in-methods': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * See how people sign in here
     * @description Open to everyone.
     */
    get: operations['getSignInMethods'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/sso/begin': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Begin a single sign-on
     * @description Open to everyone.
     */
    post: operations['beginSingleSignOn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/sso/finish': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Trade the identity provider's answer for a session
     * @description An account that has a second factor needs `code` once, as it is bound to the provider.
     *
     *     Open to everyone.
     */
    post: operations['finishSingleSignOn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me/password': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Change your password and end your other sessions
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    post: operations['changePassword'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/password-resets': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Ask for a link with which to set a new password
     * @description The answer is the same whether or not the address has an account.
     *
     *     Open to everyone.
     */
    post: operations['requestPasswordReset'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/password-resets/confirm': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Set a new password
     * @description Uses the link up, ends every session of the account and opens a new one.
     *
     *     Open to everyone.
     */
    post: operations['confirmPasswordReset'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/invitations/accept': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Set your first password
     * @description Uses the link up, ends every session of the account and opens a new one.
     *
     *     Open to everyone.
     */
    post: operations['acceptInvitation'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/second-factor-secrets': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get a random secret for an authenticator app
     * @description Nothing is stored until the secret is sent back as `newSecondFactor`.
     *
     *     Open to everyone.
     */
    post: operations['createSecondFactorSecret'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me/second-factor': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * See whether you have, or need, a second factor
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    get: operations['getSecondFactor'];
    /**
     * Set up or replace your second factor, and end your other sessions
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    put: operations['setSecondFactor'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me/second-factor/recovery-codes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace your recovery codes
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    post: operations['renewRecoveryCodes'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me/second-factor/remove': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Remove your second factor, unless one is required
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    post: operations['removeSecondFactor'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/api-keys': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List API keys, newest first
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    get: operations['listApiKeys'];
    put?: never;
    /**
     * Make an API key that acts as you
     * @description Nobody can make a key for somebody else, and no key can make a stronger one.
     *
     *     Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    post: operations['createApiKey'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/api-keys/{apiKeyId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Revoke a key of your own or, as an admin, anyone's
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    delete: operations['revokeApiKey'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me/language': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * The language of your mails and of the app
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    get: operations['getLanguage'];
    /**
     * Set the language of your mails and of the app
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    put: operations['setLanguage'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get your account and its tenant
     * @description Open to members of a tenant. Scope of a key: `any`.
     */
    get: operations['getMe'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    /**
     * Change your name
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    patch: operations['updateMe'];
    trace?: never;
  };
  '/api/v1/members': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the members of your tenant by name
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listMembers'];
    put?: never;
    /**
     * Add a member
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['addMember'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/members/{memberId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a member
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getMember'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    /**
     * Rename, disable or enable a member, or change their role
     * @description Disabling revokes their sessions, API keys and links. An address cannot be changed.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    patch: operations['updateMember'];
    trace?: never;
  };
  '/api/v1/invitations': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Invite somebody by mail, or again if they have not accepted
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['inviteMember'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/members/{memberId}/second-factor': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Reset somebody else's second factor, and end their sessions
     * @description In a custodial tenant they must then sign in with their current password, and set up a new one.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['resetSecondFactor'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/members/{memberId}/identity': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Unbind an account from its subject at the identity provider, and end its sessions
     * @description The next single sign-on binds it again, by its address. A custodial tenant refuses this.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['unbindIdentity'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenant': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get your tenant and its settings
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getTenant'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    /**
     * Change the tenant's name or settings
     * @description Settings that are left out keep their values.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    patch: operations['updateTenant'];
    trace?: never;
  };
  '/api/v1/tenant/usage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get your tenant's usage by day or month, and its quotas
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['getUsage'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenant/usage/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download your tenant's usage as CSV
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['exportUsage'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List documents, newest first unless `sort` is given
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listDocuments'];
    put?: never;
    /**
     * Upload a file
     * @description Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['uploadDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/versions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a document's versions, newest first
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listVersions'];
    put?: never;
    /**
     * Upload a new version of a document
     * @description The old version stays ACTIVE until the new one is.
     *
     *     Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['uploadVersion'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/document/list': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * List documents, newest first unless `sort` is given
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    post: operations['listDocumentsRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/count': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count the documents that a filter selects
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['countDocuments'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a document, or wait for its outcome
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getDocument'];
    put?: never;
    post?: never;
    /**
     * Archive a document, or erase it now
     * @description The version before it becomes current again. A clean document can be restored for 30 days. After that it is purged.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    delete: operations['deleteDocument'];
    options?: never;
    head?: never;
    /**
     * Edit an ACTIVE document's metadata
     * @description Title, folder, tags, visibility, `externalId` and `metadata` change for all its versions.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    patch: operations['updateDocument'];
    trace?: never;
  };
  '/api/v1/rpc/document/get': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get a document, or wait for its outcome
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    post: operations['getDocumentRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/content': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download the original
     * @description It is checked against its hash. A large file that turns out to be damaged breaks off before its end.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['downloadDocument'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/repair': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Repair a damaged original with the file that was uploaded
     * @description Only a file with the size and SHA-256 of the document is taken, so whoever may read the document may send it.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['repairDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/events': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * A document's timeline
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listDocumentEvents'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/processing': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Say why a document waits, or why staff have resolved it
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getDocumentProcessing'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Restore an archived document
     * @description The versions that were deleted together with it come back too.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['restoreDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Cancel an upload, its processing or a reprocessing
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['cancelDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/document/cancelUpload': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Cancel an upload, its processing or a reprocessing
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['cancelDocumentRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/enrichment': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Work out a document's type and fields again, from the text that it has
     * @description What people have set or corrected stays. A document has one such request at a time.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['enrichDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/notes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the notes on a document, oldest first
     * @description Notes belong to all its versions.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listNotes'];
    put?: never;
    /**
     * Add a note to a document
     * @description Whoever reads the document sees it. A document takes 200 notes.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['addNote'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/notes/{noteId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Delete a note
     * @description For its author, and for whoever decides who has access to the document.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    delete: operations['deleteNote'];
    options?: never;
    head?: never;
    /**
     * Edit a note of your own
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    patch: operations['updateNote'];
    trace?: never;
  };
  '/api/v1/folders': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the folders in use, by name
     * @description Archived documents do not count, and a folder counts those below it. Narrow the list with `q` to reach those beyond `limit`.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listFolders'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tags': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the tags in use, by name
     * @description Archived documents do not count. Narrow the list with `q` to reach those beyond `limit`.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listTags'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/folders/rename': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Rename a folder, or merge it into another
     * @description It changes at most 50000 documents, all at once. Rules, saved views and whatever else names it follow.
     *
     *     Open to managers and admins. Scope of a key: `admin`.
     */
    post: operations['renameFolder'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tags/rename': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Rename a tag, or merge it into another
     * @description It changes at most 50000 documents, all at once. Rules, saved views and whatever else names it follow.
     *
     *     Open to managers and admins. Scope of a key: `write`.
     */
    post: operations['renameTag'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/views': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List your saved views and the shared ones, by name
     * @description Open to members of a tenant, readers included. Scope of a key: `read`.
     */
    get: operations['listViews'];
    put?: never;
    /**
     * Save a filter, a sort and columns under a name
     * @description A member can have 50. Only managers and admins share one.
     *
     *     Open to members of a tenant, readers included. Scope of a key: `write`.
     */
    post: operations['createView'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/views/{viewId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Delete a saved view
     * @description Open to members of a tenant, readers included. Scope of a key: `write`.
     */
    delete: operations['deleteView'];
    options?: never;
    head?: never;
    /**
     * Change a saved view
     * @description Open to members of a tenant, readers included. Scope of a key: `write`.
     */
    patch: operations['updateView'];
    trace?: never;
  };
  '/api/v1/uploads': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get a URL to PUT a file to
     * @description Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['createUpload'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/uploads/{uploadId}/renew': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get a fresh URL for an upload
     * @description Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['renewUpload'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/uploads/{uploadId}/finalize': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Turn the bytes that were PUT into a document
     * @description It can be repeated, and then answers with the same document.
     *
     *     Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['finalizeUpload'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/uploads/{uploadId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Cancel an upload that has not been finalized
     * @description Open to members of a tenant. Scope of a key: `upload`.
     */
    delete: operations['deleteUpload'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/upload-tokens': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Make a short-lived token with which a browser can upload as you, and do nothing else
     * @description Its uploads go to `folder` or below it. The other values given here overrule what an upload says. It ends with the key that made it, and `DELETE /api-keys/{id}` revokes it.
     *
     *     Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['createUploadToken'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List batches, newest first
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listBatches'];
    put?: never;
    /**
     * Open a batch for uploads
     * @description Pass its id as `batchId` with each upload, then close it.
     *
     *     Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['createBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/reprocess': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Extract a set of documents again
     * @description Give either `documentIds` or `filter`. The batch is closed from the start.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['createReprocessBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/edit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Set the folder, tags, type and correspondent of many documents
     * @description Give either `documentIds` or `filter`. What `changes` leaves out stays. A document that you may not edit is skipped.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['createEditBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{batchId}/undo': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Take a bulk edit back
     * @description It stops the edit if that still runs, and answers with a new batch. A value that has been changed again since stays.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['undoBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{batchId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a batch with the count of each outcome
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getBatch'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{batchId}/items': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List each file's outcome
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listBatchItems'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{batchId}/abandon': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Close a batch, and give up its unfinished uploads
     * @description They are removed and reported as `missing`. Files that have arrived are processed as usual.
     *
     *     Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['abandonBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{batchId}/close': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Say that no more files will come
     * @description Open to members of a tenant. Scope of a key: `upload`.
     */
    post: operations['closeBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/extractions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a document's runs, newest first
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listExtractions'];
    put?: never;
    /**
     * Trigger, retry or repeat the extraction of a document
     * @description An ACTIVE document stays so, and its last result serves until the new one succeeds.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['startExtraction'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/extractions/estimate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Estimate the pages and cost of extracting a document
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['estimateExtraction'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/elements': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the typed elements that a run found
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getElements'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/thumbnail': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a small picture of the first page
     * @description PDFs and pictures have one.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getThumbnail'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/pages/{page}/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a picture of a page
     * @description A page is drawn when it is first asked for. If the workers are too busy, the reply is 503.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getPagePreview'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/pages/{page}/words': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the words of a page with their places on its picture
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getPageWords'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/pdf': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download a scan or a picture as a searchable PDF
     * @description It is made when it is first asked for. If that takes more than 20 seconds, the reply is 503 and the work goes on. A PDF that needs no OCR is served as it is.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getSearchablePdf'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/search': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Search the documents you may read
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['searchDocuments'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/search/completions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Complete the last word or filter of a query, from the documents you may read
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['completeQuery'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/text': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get all the text of a document, plain or as Markdown
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getDocumentText'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/chunks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the chunks of a document
     * @description Give the same `size` and `overlap` with each page of the list.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listDocumentChunks'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/pages/{page}/blocks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the titles, paragraphs, list items and tables of a page
     * @description A format without pages has one. Enclosed files follow at the end of the last page.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listPageBlocks'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/excerpt': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the beginning of a document, to draw a thumbnail from
     * @description Up to 1500 characters of its first page, however large it is.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getExcerpt'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/classification': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the classifier's verdict on a document
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getClassification'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/attachments': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the documents that a mail's attachments became, and the mails that a document came in
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listAttachments'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/document-types': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the built-in types of document and the tenant's own
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listDocumentTypes'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/document-types/{key}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /**
     * Add or change a type of document
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    put: operations['putDocumentType'];
    post?: never;
    /**
     * Delete a type of document with its rules and its own fields
     * @description Documents of that type keep it.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['deleteDocumentType'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/document-types/{key}/losses': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Count the values that other fields for a type would discard
     * @description Nothing is stored.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['countLosses'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/field-sets': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List ready-made sets of fields to start a type from
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listFieldSets'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/classification-rules': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the rules in the order in which they are tried
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['listClassificationRules'];
    put?: never;
    /**
     * Add a rule
     * @description It applies to documents that are classified from now on.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['createClassificationRule'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/classification-rules/{ruleId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /**
     * Replace a rule
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    put: operations['replaceClassificationRule'];
    post?: never;
    /**
     * Delete a rule
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['deleteClassificationRule'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/fields': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a document's fields
     * @description Answers 404 for a document without fields, with `Retry-After` while some may still come.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getFields'];
    put?: never;
    post?: never;
    /**
     * Remove the fields, with their corrections and their review
     * @description They come back only if somebody asks for their extraction, or sets another type that has fields.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    delete: operations['deleteFields'];
    options?: never;
    head?: never;
    /**
     * Correct fields, which locks them
     * @description Changing a value of an approved invoice reopens its review.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    patch: operations['correctFields'];
    trace?: never;
  };
  '/api/v1/documents/{documentId}/fields/warnings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get the warnings that an invoice would have with some corrections
     * @description Nothing is stored. Ask before you approve with corrections.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    post: operations['previewWarnings'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/fields/file': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download a document's fields as JSON or Parquet
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['downloadFields'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/fields/estimate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Estimate what it costs to have a language model extract the fields
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['estimateFields'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/fields/extractions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Extract the fields again
     * @description Works on any ACTIVE document, whatever its type. Corrected fields keep their values.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['rereadFields'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/document-types/{key}/examples': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List what people have taught about a type's own fields
     * @description At most 50 for each field, from the documents that you may read.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listFieldExamples'];
    put?: never;
    post?: never;
    /**
     * Forget what was taught about a type's own fields
     * @description Documents keep their values, but teach again only when somebody confirms them anew.
     *
     *     Open to managers and admins. Scope of a key: `write`.
     */
    delete: operations['resetFieldExamples'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/review': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Put a document's fields up for review
     * @description If it has an item already, that is the answer. A type that is not reviewed takes a manager or an admin.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['requestReview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List review items: pending ones by priority, decided ones newest first
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listReviews'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews/stats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the queue's depth, age and SLA compliance
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getReviewStats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews/claim': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Claim the most pressing item that nobody holds
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['claimNextReview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews/{reviewId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a review item
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getReview'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews/{reviewId}/claim': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Claim an item, or extend your claim on it
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['claimReview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews/{reviewId}/release': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Give an item back to the queue
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['releaseReview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews/{reviewId}/approve': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Approve an item, with or without corrections
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['approveReview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews/{reviewId}/reject': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Reject an item
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['rejectReview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reviews/{reviewId}/reopen': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Undo a rejection or an approval
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['reopenReview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/exports': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List your exports, newest first
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listExports'];
    put?: never;
    /**
     * Export documents that you may read, or their fields
     * @description Open to members of a tenant, readers included. Scope of a key: `read`.
     */
    post: operations['createExport'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/exports/{exportId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get an export
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getExport'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/exports/{exportId}/content': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download an export
     * @description Answers 410 once it holds a document that you can no longer read.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['downloadExport'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/correspondents': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List correspondents, by name
     * @description Members see those of the documents that they may read. A custodial tenant has none.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listCorrespondents'];
    put?: never;
    /**
     * Add a correspondent before its first document
     * @description Open to managers and admins. Scope of a key: `write`.
     */
    post: operations['createCorrespondent'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/correspondents/{correspondentId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a correspondent, with the identifiers on the latest 100 of its documents that you may read
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getCorrespondent'];
    put?: never;
    post?: never;
    /**
     * Delete a correspondent
     * @description Its documents stay, without a correspondent.
     *
     *     Open to managers and admins. Scope of a key: `write`.
     */
    delete: operations['deleteCorrespondent'];
    options?: never;
    head?: never;
    /**
     * Rename a correspondent
     * @description It is still recognised by the spellings on its documents, and their fields do not change.
     *
     *     Open to managers and admins. Scope of a key: `write`.
     */
    patch: operations['renameCorrespondent'];
    trace?: never;
  };
  '/api/v1/correspondents/{correspondentId}/merge': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Merge other correspondents into this one
     * @description It gets their documents, identifiers, spellings and lessons, and they are deleted.
     *
     *     Open to managers and admins. Scope of a key: `write`.
     */
    post: operations['mergeCorrespondents'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/correspondents/{correspondentId}/memory': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get what corrections and approvals have taught about a correspondent
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getCorrespondentMemory'];
    put?: never;
    post?: never;
    /**
     * Forget what was learned about a correspondent
     * @description Documents keep their values and corrections, but teach again only when somebody confirms them anew.
     *
     *     Open to managers and admins. Scope of a key: `write`.
     */
    delete: operations['resetCorrespondentMemory'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/memory': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get how much was learned, and the tenant's own names among it
     * @description Open to managers and admins. Scope of a key: `read`.
     */
    get: operations['getMemory'];
    put?: never;
    post?: never;
    /**
     * Forget all that was learned
     * @description Documents keep their values and corrections, but teach again only when somebody confirms them anew.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['resetMemory'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rules': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List filing rules in the order in which they run
     * @description An admin of a standard tenant sees all, and everybody else their own.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listRules'];
    put?: never;
    /**
     * Add a filing rule
     * @description It runs on the documents that arrive from now on, as far as you may edit them.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['createRule'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rules/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Show what a rule that is not saved would change on existing documents
     * @description It changes nothing. Follow `nextCursor` to the end, also past a page without items.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['previewDraftRule'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rules/{filingRuleId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a filing rule
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['getRule'];
    put?: never;
    post?: never;
    /**
     * Delete a filing rule
     * @description What it has filed stays where it is.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    delete: operations['deleteRule'];
    options?: never;
    head?: never;
    /**
     * Change, move or pause a filing rule
     * @description `when` and `then` are each replaced whole. Whoever sends one becomes the author.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    patch: operations['updateRule'];
    trace?: never;
  };
  '/api/v1/rules/{filingRuleId}/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Show what a filing rule would change on existing documents
     * @description It changes nothing. Follow `nextCursor` to the end, also past a page without items.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['previewRule'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rules/{filingRuleId}/runs': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Run a filing rule on documents from its preview
     * @description It runs as a bulk edit, which can be undone. A document that no longer matches is skipped.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['runRule'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/suggestions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the folders, tags and type that people have given to similar documents
     * @description The best comes first. Accept one by editing the document. A custodial tenant gets none.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['getSuggestions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/learning': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the folders, tags and types that have been learned
     * @description Open to managers and admins. Scope of a key: `admin`.
     */
    get: operations['getLearning'];
    put?: never;
    post?: never;
    /**
     * Forget the folders, tags and types that have been learned
     * @description Documents stay where they are, but teach again only when somebody files them anew.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['resetLearning'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/split': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the suggested cuts of a stack, and its parts
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getSplit'];
    put?: never;
    /**
     * Split a PDF or a TIFF into documents
     * @description Each range becomes a document that is scanned and enriched like an upload, with the text of its pages. The original is kept and loses its fields. One range of all pages keeps the file whole, and gives its own id.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['splitDocument'];
    /**
     * Decline the suggested split, or undo a split
     * @description The file counts as one document again. Parts that were made of it go to the bin.
     *
     *     Open to members of a tenant. Scope of a key: `write`.
     */
    delete: operations['keepDocumentWhole'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reports/totals': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Sum invoices by correspondent, folder, tag, month or year
     * @description Credit notes subtract, and currencies stay apart. Duplicates, reminders, rejected invoices and stacks that are not split are left out. A custodial tenant has no totals, because its fields are encrypted.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getTotals'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reminders': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the reminders that you have set or get, sent ones too
     * @description Admins also see every reminder on a type.
     *
     *     Open to members of a tenant, readers included. Scope of a key: `read`.
     */
    get: operations['listReminders'];
    put?: never;
    /**
     * Set a reminder on a document, or on a date field of a type
     * @description Up to 100 of yours on one document, and as many on types. Only admins remind others of a whole type.
     *
     *     Open to members of a tenant, readers included. Scope of a key: `write`.
     */
    post: operations['createReminder'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reminders/upcoming': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List what is coming for you, the soonest first
     * @description A reminder on a type is listed once for each of its documents.
     *
     *     Open to members of a tenant, readers included. Scope of a key: `read`.
     */
    get: operations['listUpcomingReminders'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/reminders/{reminderId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Delete a reminder
     * @description Open to members of a tenant, readers included. Scope of a key: `write`.
     */
    delete: operations['deleteReminder'];
    options?: never;
    head?: never;
    /**
     * Change a reminder
     * @description One that was sent comes again if its new time lies after that.
     *
     *     Open to members of a tenant, readers included. Scope of a key: `write`.
     */
    patch: operations['changeReminder'];
    trace?: never;
  };
  '/api/v1/documents/{documentId}/grants': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a document's grants, oldest first
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listGrants'];
    put?: never;
    /**
     * Share a document, with all its versions
     * @description Whoever manages access gives an `owner` grant. A member who shares on gives a `delegated` one.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['createGrant'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/grants/{grantId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Revoke a grant and all that descend from it
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    delete: operations['revokeGrant'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/grants/{grantId}/revocation-requests': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Ask for somebody else's grant to be revoked
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['requestRevocation'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/revocation-requests': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the requests that you made or may decide, newest first
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listRevocationRequests'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/revocation-requests/{requestId}/approve': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Approve a request, which revokes the grant
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['approveRevocationRequest'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/revocation-requests/{requestId}/decline': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Decline a request
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['declineRevocationRequest'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/records': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List who holds which document and until when, newest first
     * @description Admins see every document, without its name. A manager sees those that they are custodian of.
     *
     *     Open to managers and admins. Scope of a key: `read`.
     */
    get: operations['listRecords'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/records/{documentId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get who holds a document and until when
     * @description Open to managers and admins. Scope of a key: `read`.
     */
    get: operations['getRecord'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/records/{documentId}/readers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List everybody who has read a document or held a grant on it
     * @description Open to managers and admins. Scope of a key: `read`.
     */
    get: operations['listReaders'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenant/retention': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get how long new documents are kept
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getRetentionPeriod'];
    /**
     * Set how long documents are kept
     * @description It applies to new documents, and extends those whose date is earlier than it would give. No date is ever brought forward, and a document without one gets none.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    put: operations['setRetentionPeriod'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/records/{documentId}/retention': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Keep a document, with all its versions, for longer
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['extendRetention'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/records/{documentId}/holds': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a document's holds, lifted ones too, newest first
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['listHolds'];
    put?: never;
    /**
     * Place a legal hold on a document and all its versions
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['placeHold'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/records/{documentId}/holds/{holdId}/lift': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Lift a legal hold
     * @description A document whose retention has run out is deleted within minutes of its last hold being lifted.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['liftHold'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/custody-transfers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the transfers of custody, newest first
     * @description Open to managers and admins. Scope of a key: `read`.
     */
    get: operations['listCustodyTransfers'];
    put?: never;
    /**
     * Name an acting custodian for a manager's records
     * @description A manager hands over at once, and takes their own records back by naming themselves. An admin proposes it for a manager who has left, and it waits until another manager confirms.
     *
     *     Open to managers and admins. Scope of a key: `admin`.
     */
    post: operations['createCustodyTransfer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/custody-transfers/{transferId}/confirm': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Confirm a transfer that an admin proposed
     * @description For a manager whose account is older than the records, or at least 30 days old.
     *
     *     Open to managers and admins. Scope of a key: `admin`.
     */
    post: operations['confirmCustodyTransfer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/custody-transfers/{transferId}/decline': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Decline or withdraw a proposed transfer
     * @description Open to managers and admins. Scope of a key: `admin`.
     */
    post: operations['declineCustodyTransfer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/reset': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Reset a clean document that failed to STORED
     * @description Open to members of a tenant. Scope of a key: `write`.
     */
    post: operations['resetDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/entered-in-error': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Mark a record as filed under the wrong person
     * @description It is hidden from everybody and its grants are revoked, but it is retained. This is final.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['markEnteredInError'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/records/{documentId}/refile': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * File a record that was entered in error anew
     * @description Its bytes become a new document, which `refiledAs` names and which is scanned like an upload.
     *
     *     Open to managers and admins. Scope of a key: `admin`.
     */
    post: operations['refileRecord'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/groups': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the groups by name
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listGroups'];
    put?: never;
    /**
     * Create a group
     * @description A standard tenant has up to 200 groups, and a custodial one has none.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['createGroup'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/groups/{groupId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a group
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['getGroup'];
    put?: never;
    post?: never;
    /**
     * Delete a group, with its grants on folders and documents
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['deleteGroup'];
    options?: never;
    head?: never;
    /**
     * Rename a group, or change who is in it
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    patch: operations['updateGroup'];
    trace?: never;
  };
  '/api/v1/folder-grants': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the folder grants by folder
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['listFolderGrants'];
    put?: never;
    /**
     * Grant a folder and its subfolders to a member or a group
     * @description A standard tenant has up to 1000 folder grants, and a custodial one has none.
     *
     *     Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['createFolderGrant'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/folder-grants/{folderGrantId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Revoke a folder grant
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['revokeFolderGrant'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/folder-access': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Ask who sees what is put into some folders
     * @description It changes nothing, and is a POST because the folders of one upload may not fit into a URL.
     *
     *     Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    post: operations['getFolderAccess'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/links': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the links in force to a document's versions, newest first
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listShareLinks'];
    put?: never;
    /**
     * Make a link to this version for people without an account
     * @description Its addresses are given only here. Both answer 404 once the link has ended.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['createShareLink'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/links': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List all of the tenant's links in force, newest first
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['listAllShareLinks'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/links/{linkId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Revoke a link
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    delete: operations['revokeShareLink'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/shared/{token}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * See what a link holds
     * @description Open to everyone.
     */
    get: operations['getSharedFile'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/shared/{token}/unlock': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Give a link's password
     * @description In a quarter of an hour, an address has 10 wrong guesses at a link, and all together have 100.
     *
     *     Open to everyone.
     */
    post: operations['unlockSharedFile'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/shared/{token}/content': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download a link's file
     * @description Open to everyone.
     */
    get: operations['downloadSharedFile'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/connectors/providers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the drives that can be connected
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listConnectorProviders'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/connectors/authorizations': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Begin to connect or reconnect a drive
     * @description Open `url` in a browser. The drive sends it back with `code` and `state` for `POST /connectors`.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['authorizeConnector'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/connectors': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List your connectors
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listConnectors'];
    put?: never;
    /**
     * Finish connecting a drive
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['createConnector'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/connectors/{connectorId}/files': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a folder on the drive
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['browseConnector'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/connectors/{connectorId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Disconnect a drive
     * @description Removes its tokens and syncs and cancels its imports. Imported documents stay.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    delete: operations['deleteConnector'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/imports': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List your imports, newest first
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listImports'];
    put?: never;
    /**
     * Import a file, a folder or some of its entries
     * @description Documents keep their path on the drive as their folder, below `folder` if that is given.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['createImport'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/imports/{importId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get an import's progress
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['getImport'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/imports/{importId}/files': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List what became of each file of an import
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listImportedFiles'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/imports/{importId}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Cancel an import; what has arrived stays
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['cancelImport'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/syncs': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the folders that you keep in step
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listSyncs'];
    put?: never;
    /**
     * Keep a folder in step
     * @description New files are imported and a changed file becomes a new version. The first run starts at once.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['createSync'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/syncs/{syncId}/runs': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Run a sync now
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['runSync'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/syncs/{syncId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Stop keeping a folder in step
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    delete: operations['deleteSync'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mailboxes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List your mailboxes
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listMailboxes'];
    put?: never;
    /**
     * Take in the mail of an IMAP folder
     * @description The first check starts at once, or after the sign-in if the account has no password. A member can have 20.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['createMailbox'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mailboxes/{mailboxId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a mailbox and its state
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['getMailbox'];
    put?: never;
    post?: never;
    /**
     * Remove a mailbox
     * @description Its password or tokens are erased. Its documents stay.
     *
     *     Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    delete: operations['deleteMailbox'];
    options?: never;
    head?: never;
    /**
     * Change, pause or resume a mailbox
     * @description A changed `account` needs its password or sign-in again. Any change resumes a mailbox that a problem has paused.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    patch: operations['updateMailbox'];
    trace?: never;
  };
  '/api/v1/mailboxes/{mailboxId}/checks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Look for new mail now
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['checkMailbox'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mailboxes/{mailboxId}/refusals': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the mail and the attachments that were not taken in
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listMailRefusals'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/documents/{documentId}/mail': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the sender, subject and date of the mail that a document came in
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['getDocumentMail'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mailboxes/providers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the providers at which you can sign in without a password
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    get: operations['listMailProviders'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mailboxes/tests': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Try an account without saving it
     * @description It logs in, lists the folders and changes nothing. A member can run two tests at once.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['testMailbox'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mailboxes/{mailboxId}/sign-in': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /**
     * Finish signing in
     * @description Open to members of a tenant. Scope of a key: `admin`.
     */
    put: operations['finishMailboxSignIn'];
    /**
     * Begin to sign in at a mailbox's provider
     * @description Open `url` in a browser. The provider sends it back with `code` and `state`.
     *
     *     Open to members of a tenant. Scope of a key: `admin`.
     */
    post: operations['beginMailboxSignIn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/notifications': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List your notifications, newest first
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listNotifications'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/notifications/{notificationId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    /**
     * Mark a notification read or unread
     * @description Open to members of a tenant, readers included. Scope of a key: `write`.
     */
    patch: operations['markNotification'];
    trace?: never;
  };
  '/api/v1/notifications/read-all': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Mark all your notifications read
     * @description Open to members of a tenant, readers included. Scope of a key: `write`.
     */
    post: operations['markAllNotificationsRead'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/notifications/preferences': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * See which kinds of notification you also get by mail
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getNotificationPreferences'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    /**
     * Turn mail on or off for some kinds of notification
     * @description Open to members of a tenant, readers included. Scope of a key: `admin`.
     */
    patch: operations['updateNotificationPreferences'];
    trace?: never;
  };
  '/api/v1/events': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Hear of notifications and document changes as they happen
     * @description Server-sent events. `ready` comes first: load what you show then, and nothing later is missed. It comes again when you may have lost access to something, or when changes come faster than they can be sent. `document` carries a Document whose status, stage, progress or type has changed, and `notification` a Notification.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['streamEvents'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/changes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the changes to documents since a cursor, oldest first
     * @description Changes are kept for 30 days. In a custodial tenant only admins read them, and they hold no content.
     *
     *     Open to managers and admins. Scope of a key: `read`.
     */
    get: operations['listChanges'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/webhooks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the webhooks
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['listWebhooks'];
    put?: never;
    /**
     * Add a webhook
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['createWebhook'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/webhooks/{webhookId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a webhook
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['getWebhook'];
    put?: never;
    post?: never;
    /**
     * Delete a webhook and its delivery log
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    delete: operations['deleteWebhook'];
    options?: never;
    head?: never;
    /**
     * Change, disable or enable a webhook
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    patch: operations['updateWebhook'];
    trace?: never;
  };
  '/api/v1/webhooks/{webhookId}/rotate-secret': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace a webhook's secret
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['rotateWebhookSecret'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/webhooks/{webhookId}/deliveries': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a webhook's delivery log, newest first
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['listWebhookDeliveries'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/webhooks/{webhookId}/deliveries/{deliveryId}/redeliver': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Send an event again
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    post: operations['redeliverWebhook'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/jobs': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List background jobs, newest first
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['listJobs'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/jobs/{jobId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a job with its latest attempts
     * @description Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getJob'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/audit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the tenant's audit events, newest first
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['listAuditEvents'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/audit/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download the tenant's audit events as CSV
     * @description Open to tenant admins. Scope of a key: `admin`.
     */
    get: operations['exportAuditEvents'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/stats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count documents in progress and with problems, and open reviews
     * @description Admins get the counts of the whole tenant, others those of the documents that they may read.
     *
     *     Open to members of a tenant. Scope of a key: `read`.
     */
    get: operations['getStats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    NewSecondFactor: {
      /** @description From `POST /second-factor-secrets`. */
      secret: string;
      /** @description The code that the app shows for it. */
      code: string;
    };
    LeadTime: {
      amount: number;
      /** @enum {string} */
      unit: 'days' | 'weeks' | 'months' | 'years';
    };
    MailAccount:
      | {
          /** @constant */
          auth: 'password';
          username: string;
          host: string;
          /** @description 993 for `tls` and 143 for `starttls`, by default. */
          port?: number;
          /**
           * @default tls
           * @enum {string}
           */
          security?: 'tls' | 'starttls';
          /** @description To trust in place of the public authorities: the server's own, or its issuer's. */
          certificate?: string;
        }
      | {
          /** @enum {string} */
          auth: 'gmail' | 'outlook';
          username: string;
        };
    Session: {
      /** @description Send it as `Authorization: Bearer <token>`. */
      token: string;
      /** Format: date-time */
      expiresAt: string;
      user: {
        /** Format: uuid */
        id: string;
        role: string;
      };
      /** @description If this sign-in has set up a second factor. */
      recoveryCodes?: string[];
    };
    /** @description An RFC 9457 problem. */
    Problem: {
      type: string;
      title: string;
      status: number;
      /** @enum {string} */
      code:
        | 'BAD_REQUEST'
        | 'VALIDATION_FAILED'
        | 'INVALID_CURSOR'
        | 'INVALID_TOKEN'
        | 'WRONG_CODE'
        | 'EMPTY_FILE'
        | 'MISSING_FILE'
        | 'UPLOAD_ABORTED'
        | 'QUERY_TOO_LONG'
        | 'UNAUTHENTICATED'
        | 'INVALID_CREDENTIALS'
        | 'QUOTA_EXCEEDED'
        | 'FORBIDDEN'
        | 'TENANT_SUSPENDED'
        | 'INVALID_SIGNATURE'
        | 'PASSWORDS_OFF'
        | 'SECOND_FACTOR_REQUIRED'
        | 'SECOND_FACTOR_SETUP_REQUIRED'
        | 'SECOND_FACTOR_RESET'
        | 'SSO_REFUSED'
        | 'SSO_NO_ACCOUNT'
        | 'NOT_FOUND'
        | 'CONFLICT'
        | 'ALREADY_EXISTS'
        | 'LAST_ADMIN'
        | 'INVALID_TRANSITION'
        | 'NOT_SCANNED'
        | 'NOT_READY'
        | 'DOCUMENT_DAMAGED'
        | 'WRONG_FILE'
        | 'RUN_IN_PROGRESS'
        | 'UPLOAD_INCOMPLETE'
        | 'BATCH_CLOSED'
        | 'ALREADY_DELIVERED'
        | 'EXTERNAL_ID_TAKEN'
        | 'RETAINED'
        | 'LEGAL_HOLD'
        | 'FIELD_IN_USE'
        | 'CONSENT_REQUIRED'
        | 'NOT_CONFIGURED'
        | 'RECONNECT_REQUIRED'
        | 'IDEMPOTENCY_IN_PROGRESS'
        | 'GONE'
        | 'CURSOR_EXPIRED'
        | 'PRECONDITION_FAILED'
        | 'FILE_TOO_LARGE'
        | 'BODY_TOO_LARGE'
        | 'UNSUPPORTED_MEDIA_TYPE'
        | 'FILE_TYPE_NOT_ALLOWED'
        | 'IDEMPOTENCY_MISMATCH'
        | 'QUERY_TOO_SLOW'
        | 'QUEUE_FULL'
        | 'RATE_LIMITED'
        | 'INTERNAL'
        | 'UPSTREAM_FAILED'
        | 'UNAVAILABLE'
        | 'SSO_UNAVAILABLE'
        | 'STORAGE_FULL';
      /** @description Names the cause. */
      detail: string;
      /** @description Finds the request in the logs. */
      requestId?: string;
      reason?: components['schemas']['Reason'];
      /** @description The figures and names that go with the reason. */
      params?: {
        [key: string]: string | number | null;
      };
      errors?: {
        path: string;
        message: string;
        reason?: components['schemas']['Reason'];
        /** @description The figures and names that go with the reason. */
        params?: {
          [key: string]: string | number | null;
        };
      }[];
    };
    /**
     * @description Narrows the code down, for wording it in any language. The list grows.
     * @enum {string}
     */
    Reason:
      | 'required'
      | 'too_short'
      | 'too_long'
      | 'too_few'
      | 'too_many'
      | 'too_small'
      | 'too_big'
      | 'not_above'
      | 'not_a_number'
      | 'not_whole'
      | 'bad_email'
      | 'bad_url'
      | 'bad_date'
      | 'ambiguous'
      | 'too_many_decimals'
      | 'not_yes_or_no'
      | 'not_an_option'
      | 'not_valid'
      | 'bad_iban'
      | 'bad_vat_id'
      | 'bad_currency'
      | 'bad_percentage'
      | 'bad_host'
      | 'bad_domain'
      | 'bad_sender'
      | 'bad_file_type'
      | 'bad_media_type'
      | 'bad_slug'
      | 'bad_key'
      | 'bad_ocr_language'
      | 'bad_decimal'
      | 'bad_amount'
      | 'bad_year'
      | 'bad_certificate'
      | 'bad_time_zone'
      | 'no_letter'
      | 'not_one_line'
      | 'url_with_password'
      | 'currency_twice'
      | 'tag_added_and_removed'
      | 'no_action'
      | 'filter_too_long'
      | 'no_period'
      | 'bad_pillar'
      | 'account_too_new'
      | 'admin_has_no_records'
      | 'admin_key_with_folder'
      | 'admin_reminds_others'
      | 'admin_role_fixed'
      | 'admins_only'
      | 'already_decided'
      | 'already_done'
      | 'already_requested'
      | 'always_mailed'
      | 'bad_ranges'
      | 'being_made'
      | 'being_processed'
      | 'changed_meanwhile'
      | 'claimed_by_another'
      | 'correspondent_name_taken'
      | 'creator_disabled'
      | 'creator_only'
      | 'custodial_only'
      | 'custodian_only'
      | 'decided_by_manager'
      | 'deleted_during_upload'
      | 'deleted_too_long'
      | 'email_taken'
      | 'entered_in_error'
      | 'erasure_begun'
      | 'export_failed'
      | 'export_outdated'
      | 'exports_waiting'
      | 'extended_meanwhile'
      | 'file_too_large'
      | 'file_type_refused'
      | 'first_admin_final'
      | 'folder_is_granted'
      | 'group_name_taken'
      | 'in_the_past'
      | 'infected'
      | 'job_document_gone'
      | 'job_moved_on'
      | 'key_limited'
      | 'key_reserved'
      | 'key_twice'
      | 'limit_reached'
      | 'link_ended'
      | 'link_needs_password'
      | 'links_off'
      | 'lone_brace'
      | 'mailbox_paused'
      | 'manager_confirms'
      | 'manager_still_active'
      | 'managers_only'
      | 'may_not_cancel'
      | 'may_not_correct'
      | 'may_not_delete'
      | 'may_not_edit'
      | 'may_not_extract'
      | 'may_not_review'
      | 'may_not_share'
      | 'merged_into_itself'
      | 'move_would_share'
      | 'name_exists'
      | 'name_former_manager'
      | 'needs_standing_consent'
      | 'no_custodian'
      | 'no_day'
      | 'no_day_or_number'
      | 'no_fields'
      | 'no_options'
      | 'no_preview'
      | 'no_range'
      | 'no_recipient'
      | 'no_searchable_pdf'
      | 'no_second_factor'
      | 'no_such_correspondent'
      | 'no_such_field'
      | 'no_such_type'
      | 'not_a_folder'
      | 'not_a_manager'
      | 'not_a_member'
      | 'not_damaged'
      | 'not_exportable'
      | 'not_extracted'
      | 'not_in_custodial_tenant'
      | 'not_invited'
      | 'not_reviewed_here'
      | 'not_shareable'
      | 'not_splittable'
      | 'not_undoable'
      | 'not_waiting'
      | 'nothing_to_change'
      | 'nothing_under_way'
      | 'ocr_language_missing'
      | 'on_hold'
      | 'only_reads'
      | 'operator_only'
      | 'option_twice'
      | 'others_grant'
      | 'others_versions'
      | 'own_password_only'
      | 'own_records_only'
      | 'own_second_factor'
      | 'owner_or_admin_only'
      | 'page_quota'
      | 'part_exists'
      | 'part_has_version'
      | 'password_link_used'
      | 'password_needed_again'
      | 'path_too_long'
      | 'period_reversed'
      | 'provider_not_set_up'
      | 'provider_refused'
      | 'quarantine_staff_only'
      | 'query_ambiguous'
      | 'query_bad_date'
      | 'query_fragment_short'
      | 'query_mixes_filters'
      | 'query_only_excludes'
      | 'recipient_cannot_read'
      | 'reminds_only_self'
      | 'rename_would_share'
      | 'replaced'
      | 'retained_for_good'
      | 'retained_until'
      | 'retention_only_longer'
      | 'retention_too_short'
      | 'review_decided'
      | 'revoke_yourself'
      | 'role_lacks_right'
      | 'rule_author_disabled'
      | 'rule_copies_content'
      | 'rule_does_not_apply'
      | 'rule_shares_with_author'
      | 'rules_of_managers'
      | 'same_mail_folder'
      | 'same_name'
      | 'second_factor_stays'
      | 'setting_missing'
      | 'share_not_passable'
      | 'slug_taken'
      | 'sso_claim_missing'
      | 'sso_email_unverified'
      | 'sso_no_group'
      | 'sso_off'
      | 'sso_other_subject'
      | 'storage_quota'
      | 'suspend_first'
      | 'tenant_held'
      | 'tenant_retained'
      | 'thresholds_reversed'
      | 'too_far_ahead'
      | 'too_many_attempts'
      | 'too_many_documents'
      | 'type_built_in'
      | 'undo_deletes_parts'
      | 'unknown_field'
      | 'unknown_placeholder'
      | 'unscanned_delete'
      | 'unscanned_retry'
      | 'unscanned_upload'
      | 'upload_continued'
      | 'value_on_hold'
      | 'webhook_disabled'
      | 'wrong_link_password'
      | 'wrong_password'
      | 'wrong_status'
      | 'zip_too_large';
    SignInMethods: {
      password: boolean;
      singleSignOn: boolean;
      /** @description What the operator calls the identity provider. */
      providerName: string | null;
    };
    SecondFactor: {
      /** @description False if you sign in only through single sign-on. */
      usesPassword: boolean;
      enabled: boolean;
      /** @description By your tenant or by the platform. */
      required: boolean;
      recoveryCodesLeft: number;
    };
    NewApiKey: {
      /** Format: uuid */
      id: string;
      /**
       * Format: uuid
       * @description Whom the key acts as.
       */
      accountId: string;
      name: string;
      /** @description The start of the key, to recognise it by. */
      prefix: string;
      /** @description Null if it may do all that its owner may. */
      scopes: ('read' | 'upload' | 'write' | 'admin')[] | null;
      /** @description The folder that it is limited to. */
      folder: string | null;
      expiresAt: string | null;
      /** @description Accurate to a minute. */
      lastUsedAt: string | null;
      /** Format: date-time */
      createdAt: string;
      /** @description Shown only this once. */
      key: string;
    };
    ApiKey: {
      /** Format: uuid */
      id: string;
      /**
       * Format: uuid
       * @description Whom the key acts as.
       */
      accountId: string;
      name: string;
      /** @description The start of the key, to recognise it by. */
      prefix: string;
      /** @description Null if it may do all that its owner may. */
      scopes: ('read' | 'upload' | 'write' | 'admin')[] | null;
      /** @description The folder that it is limited to. */
      folder: string | null;
      expiresAt: string | null;
      /** @description Accurate to a minute. */
      lastUsedAt: string | null;
      /** Format: date-time */
      createdAt: string;
    };
    Me: {
      /** Format: uuid */
      id: string;
      email: string;
      name: string;
      /** @enum {string} */
      role: 'admin' | 'manager' | 'member' | 'reader';
      tenant: components['schemas']['Tenant'];
      /** @description The API key of this request, with its limits. */
      key: {
        /** Format: uuid */
        id: string;
        scopes: ('read' | 'upload' | 'write' | 'admin')[] | null;
        folder: string | null;
      } | null;
      /** @description Those that the operator has set up. */
      engines: ('local' | 'unstructured_fast' | 'unstructured_hires' | 'gemini' | 'openai')[];
    };
    Tenant: {
      /** Format: uuid */
      id: string;
      slug: string;
      name: string;
      /** @enum {string} */
      policy: 'standard' | 'custodial';
      /** @description Whoever created the tenant was given the key of an admin account in it. */
      managed: boolean;
      policyRules: components['schemas']['PolicyRules'];
      settings: components['schemas']['TenantSettings'];
    };
    PolicyRules: {
      /** @description Each document is held by a manager, whose records can be transferred, and it never goes to the bin. */
      hasCustodians: boolean;
      /** @description Managers and admins read every document. Otherwise managers need a grant, and admins read nothing. */
      readsByRole: boolean;
      /** @description A document can be made visible to the whole tenant. */
      allowsTenantVisibility: boolean;
      /** @description There are groups, folder grants, the role `reader` and links for people without an account. */
      allowsWideSharing: boolean;
      /** @description What is derived from documents is stored encrypted, so SQL cannot filter or sum it. */
      encryptsContent: boolean;
      /** @description Every look at a document enters its audit trail, not only downloads, text and fields. */
      auditsViews: boolean;
      /** @description File names and error details may appear in mails, in webhooks and before the platform's staff. */
      revealsFileNames: boolean;
      /** @description Reviewers may learn that somebody else has uploaded the same bytes. */
      revealsCopies: boolean;
      /** @description Documents get correspondents, dates and suggested titles, corrections teach, and invoices can be approved automatically. */
      hasMemory: boolean;
      /** @description The default of the setting `autoExtract`. */
      extractsByDefault: boolean;
      minRetentionYears: number;
    };
    TenantSettings: {
      /** @description Reminders fall due by the clocks there. */
      timeZone: string;
      /**
       * @description Custodial documents are always private.
       * @enum {string}
       */
      defaultVisibility: 'private' | 'tenant';
      /** @description Such as `application/pdf` or `image/*`; null allows every type. */
      allowedMediaTypes: string[] | null;
      /** @description A limit below the platform's. */
      maxUploadBytes: number | null;
      /** @description Whether each attachment of a mail becomes a document of its own. */
      splitMailAttachments: boolean;
      /** @description Shown to users beside a failure. */
      supportContact: string | null;
      /** @description Whether people without an account can be given links. Turning it off revokes them all. */
      allowShareLinks: boolean;
      /** @description Whether a clean document is extracted without waiting for a trigger. */
      autoExtract: boolean;
      /**
       * @description The engine that is used unless a request names another.
       * @enum {string}
       */
      extractionEngine: 'local' | 'unstructured_fast' | 'unstructured_hires';
      /** @description Standing consent: documents may go to these outside engines without being asked about. */
      consentedEngines: ('unstructured_fast' | 'unstructured_hires' | 'gemini' | 'openai')[];
      /** @description The types with only own fields that a standing consent to a language model covers, besides invoices. */
      consentedTypes: string[];
      /**
       * @description `auto` chooses for each page. A worker that lacks the models of `paddle` uses Tesseract.
       * @enum {string}
       */
      ocrEngine: 'auto' | 'paddle' | 'tesseract';
      /** @description Tesseract's codes, the most common language first. Each must be installed on the workers. */
      ocrLanguages: string[];
      /** @description OCR that is less sure flags its document, as does an illegible page. */
      ocrConfidenceThreshold: number;
      /** @description The names under which the tenant gets its post, besides the tenant's name. */
      ownNames: string[];
      ownVatIds: string[];
      ownIbans: string[];
      ownDomains: string[];
      /**
       * @description Which uploads of the reviewed types go to review.
       * @enum {string}
       */
      reviewMode: 'all' | 'doubtful' | 'off';
      /** @description The types of document that are reviewed. */
      reviewTypes: string[];
      /** @description With `doubtful`, the confidence from which no review is needed. */
      reviewThreshold: number;
      /** @description The time within which an item should be decided. */
      reviewSlaHours: number;
      /** @description How long a claim on a review item holds. */
      reviewClaimMinutes: number;
      /** @description Approve routine invoices without a person. Always off in a custodial tenant. */
      autoApprove: boolean;
      /** @description Only totals below the amount for their currency are approved. Other currencies are left to people. */
      autoApproveLimits: {
        currency: string;
        amount: string;
      }[];
      /** @description The share of routine invoices that still go to a person. */
      autoApproveSampleRate: number;
      /** @description Whether a file that holds several documents is split without asking, if every cut is sure. */
      splitStacks: boolean;
      /** @description What DPQ sets by itself on a new document when it is sure. Always empty in a custodial tenant. */
      autoFile: ('folder' | 'tag' | 'docType')[];
      /** @description Whoever signs in with a password needs a second factor. */
      requireSecondFactor: boolean;
    };
    Member: {
      /** Format: uuid */
      id: string;
      name: string;
      /** @description Tells namesakes apart, by a part of their address. */
      handle?: string;
      /** @enum {string} */
      role: 'admin' | 'manager' | 'member' | 'reader';
      disabled: boolean;
      /** @description Shown to admins. */
      email?: string;
      /** @description False until an invitation is accepted. Shown to admins. */
      hasPassword?: boolean;
      /** @description Shown to admins. */
      hasSecondFactor?: boolean;
      /** @description Bound to an identity provider. Shown to admins. */
      hasIdentity?: boolean;
      /**
       * Format: date-time
       * @description Shown to admins.
       */
      createdAt?: string;
    };
    UsageReport: {
      items: {
        /** @description A UTC day or month, such as `2026-03-09` or `2026-03`. */
        period: string;
        /** @description Files that arrived, new versions included. */
        documents: number;
        /** @description The size of those files. */
        bytes: number;
        /** @description Pages that were read, also when reprocessing. */
        pages: number;
        /** @description Of those, the pages that needed OCR. */
        ocrPages: number;
        /** @description Pages that outside engines and language models read. */
        outsidePages: number;
        /** @description What they cost, at the configured prices. */
        costCents: number;
        /** @description The size of all originals at its end. */
        storedBytes: number;
      }[];
      total: {
        /** @description Files that arrived, new versions included. */
        documents: number;
        /** @description The size of those files. */
        bytes: number;
        /** @description Pages that were read, also when reprocessing. */
        pages: number;
        /** @description Of those, the pages that needed OCR. */
        ocrPages: number;
        /** @description Pages that outside engines and language models read. */
        outsidePages: number;
        /** @description What they cost, at the configured prices. */
        costCents: number;
      };
      engines: {
        engine: string;
        pages: number;
        costCents: number;
      }[];
      /** @description As they stand now. */
      quotas: {
        storageBytes: {
          used: number;
          limit: number | null;
        };
        pagesThisMonth: {
          used: number;
          limit: number | null;
        };
      };
    };
    UploadedDocument: {
      /** Format: uuid */
      id: string;
      fileName: string;
      mediaType: string;
      size: number;
      sha256: string | null;
      /** @enum {string} */
      status:
        | 'PENDING_UPLOAD'
        | 'PROCESSING'
        | 'ACTIVE'
        | 'STORED'
        | 'INFECTED'
        | 'PROCESSING_FAILED'
        | 'SUPERSEDED'
        | 'ARCHIVED';
      /** @description The step under way, or the one that failed. */
      stage: ('upload' | 'scan' | 'extract') | null;
      /** @description What is still in progress. Null once it has settled. */
      activity: ('uploading' | 'processing' | 'retrying' | 'reprocessing') | null;
      /** @description Percent of the pages extracted, for a long scan. */
      progress: number | null;
      version: number;
      pageCount: number | null;
      /** @description OCR was less sure than the tenant's threshold, or a page is illegible. */
      lowConfidence: boolean;
      /** @description Pages, attachments and archive members that could not be extracted. */
      unreadParts: number;
      /** @description Whether its sender, type, fields and review are up to date. Null while it has no text. */
      enrichment: ('pending' | 'done' | 'failed') | null;
      docType: string | null;
      /** Format: uuid */
      seriesId: string;
      /** @description The caller's own id for it, which all its versions share. */
      externalId: string | null;
      /** @description The caller's own facts about it. */
      metadata: {
        [key: string]: unknown;
      };
      title: string;
      /** @description Its correspondent, subject and date, as long as nobody has given it a title. */
      suggestedTitle: string | null;
      folder: string | null;
      tags: string[];
      /** @enum {string} */
      visibility: 'private' | 'tenant';
      documentDate: string | null;
      correspondent: {
        /** Format: uuid */
        id: string;
        name: string;
      } | null;
      /** @description Who set each value. A later source in the list never overwrites an earlier one. */
      setBy: {
        title: ('person' | 'rule' | 'learned' | 'read') | null;
        folder: ('person' | 'rule' | 'learned' | 'read') | null;
        tags: {
          tag: string;
          source: ('person' | 'rule' | 'learned' | 'read') | null;
        }[];
        visibility: ('person' | 'rule' | 'learned' | 'read') | null;
        docType: ('person' | 'rule' | 'learned' | 'read') | null;
        documentDate: ('person' | 'rule' | 'learned' | 'read') | null;
        correspondent: ('person' | 'rule' | 'learned' | 'read') | null;
      };
      /**
       * @description How it came in.
       * @enum {string}
       */
      source: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
      /** @description The name of the watched folder, mailbox or drive. */
      sourceName: string | null;
      /** Format: uuid */
      uploaderId: string;
      originManagerId: string | null;
      /** @description Who has the origin manager's rights: they, or an acting custodian. */
      custodianId: string | null;
      batchId: string | null;
      /** @description `suggested` if it seems to hold several documents; `failed` if a part could not be cut from it. */
      splitState: ('suggested' | 'declined' | 'split' | 'failed') | null;
      /** @description The file that it was cut from. */
      stackId: string | null;
      /** @description Its first and last page in that file. */
      stackPages: number[] | null;
      scanVerdict: ('clean' | 'infected' | 'incomplete') | null;
      /** @description It was called clean although a part of it, such as an Office file with a password, has not passed the scanner. Such files are now refused. */
      unscannedContent: boolean;
      /** @description What is wrong with the stored original, or `derived` for a file made from it. Null if no damage is known. */
      damage: ('missing' | 'altered' | 'unreadable' | 'derived') | null;
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      updatedAt: string;
      archivedAt: string | null;
      /** @description It is kept until `scheduledDeletionAt`, or indefinitely if that is null. */
      retained: boolean;
      scheduledDeletionAt: string | null;
      legalHold: boolean;
      /** @description Send it as `If-Match` to edit only the metadata that you have seen. */
      etag: string;
      error: {
        /** @enum {string} */
        type: 'TRANSIENT' | 'PERMANENT' | 'INFECTED';
        code: string;
        message: string;
        retrying: boolean;
        attemptCount: number;
        maxAttempts: number;
        nextRetryAt: string | null;
      } | null;
      /** @description What the caller may do, if the status allows it. */
      rights: (
        'edit' | 'extract' | 'correctFields' | 'cancel' | 'delete' | 'share' | 'manageAccess' | 'markInError'
      )[];
      /** @description What both the status and the rights of the caller allow now. */
      actions: (
        'edit' | 'split' | 'extract' | 'reset' | 'share' | 'markInError' | 'cancel' | 'delete' | 'restore'
      )[];
      /** @description True if this is the existing document with the same bytes. */
      deduplicated: boolean;
    };
    ListedDocument: {
      /** Format: uuid */
      id: string;
      fileName: string;
      mediaType: string;
      size: number;
      sha256: string | null;
      /** @enum {string} */
      status:
        | 'PENDING_UPLOAD'
        | 'PROCESSING'
        | 'ACTIVE'
        | 'STORED'
        | 'INFECTED'
        | 'PROCESSING_FAILED'
        | 'SUPERSEDED'
        | 'ARCHIVED';
      /** @description The step under way, or the one that failed. */
      stage: ('upload' | 'scan' | 'extract') | null;
      /** @description What is still in progress. Null once it has settled. */
      activity: ('uploading' | 'processing' | 'retrying' | 'reprocessing') | null;
      /** @description Percent of the pages extracted, for a long scan. */
      progress: number | null;
      version: number;
      pageCount: number | null;
      /** @description OCR was less sure than the tenant's threshold, or a page is illegible. */
      lowConfidence: boolean;
      /** @description Pages, attachments and archive members that could not be extracted. */
      unreadParts: number;
      /** @description Whether its sender, type, fields and review are up to date. Null while it has no text. */
      enrichment: ('pending' | 'done' | 'failed') | null;
      docType: string | null;
      /** Format: uuid */
      seriesId: string;
      /** @description The caller's own id for it, which all its versions share. */
      externalId: string | null;
      /** @description The caller's own facts about it. */
      metadata: {
        [key: string]: unknown;
      };
      title: string;
      /** @description Its correspondent, subject and date, as long as nobody has given it a title. */
      suggestedTitle: string | null;
      folder: string | null;
      tags: string[];
      /** @enum {string} */
      visibility: 'private' | 'tenant';
      documentDate: string | null;
      correspondent: {
        /** Format: uuid */
        id: string;
        name: string;
      } | null;
      /** @description Who set each value. A later source in the list never overwrites an earlier one. */
      setBy: {
        title: ('person' | 'rule' | 'learned' | 'read') | null;
        folder: ('person' | 'rule' | 'learned' | 'read') | null;
        tags: {
          tag: string;
          source: ('person' | 'rule' | 'learned' | 'read') | null;
        }[];
        visibility: ('person' | 'rule' | 'learned' | 'read') | null;
        docType: ('person' | 'rule' | 'learned' | 'read') | null;
        documentDate: ('person' | 'rule' | 'learned' | 'read') | null;
        correspondent: ('person' | 'rule' | 'learned' | 'read') | null;
      };
      /**
       * @description How it came in.
       * @enum {string}
       */
      source: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
      /** @description The name of the watched folder, mailbox or drive. */
      sourceName: string | null;
      /** Format: uuid */
      uploaderId: string;
      originManagerId: string | null;
      /** @description Who has the origin manager's rights: they, or an acting custodian. */
      custodianId: string | null;
      batchId: string | null;
      /** @description `suggested` if it seems to hold several documents; `failed` if a part could not be cut from it. */
      splitState: ('suggested' | 'declined' | 'split' | 'failed') | null;
      /** @description The file that it was cut from. */
      stackId: string | null;
      /** @description Its first and last page in that file. */
      stackPages: number[] | null;
      scanVerdict: ('clean' | 'infected' | 'incomplete') | null;
      /** @description It was called clean although a part of it, such as an Office file with a password, has not passed the scanner. Such files are now refused. */
      unscannedContent: boolean;
      /** @description What is wrong with the stored original, or `derived` for a file made from it. Null if no damage is known. */
      damage: ('missing' | 'altered' | 'unreadable' | 'derived') | null;
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      updatedAt: string;
      archivedAt: string | null;
      /** @description It is kept until `scheduledDeletionAt`, or indefinitely if that is null. */
      retained: boolean;
      scheduledDeletionAt: string | null;
      legalHold: boolean;
      /** @description Send it as `If-Match` to edit only the metadata that you have seen. */
      etag: string;
      error: {
        /** @enum {string} */
        type: 'TRANSIENT' | 'PERMANENT' | 'INFECTED';
        code: string;
        message: string;
        retrying: boolean;
        attemptCount: number;
        maxAttempts: number;
        nextRetryAt: string | null;
      } | null;
      /** @description What the caller may do, if the status allows it. */
      rights: (
        'edit' | 'extract' | 'correctFields' | 'cancel' | 'delete' | 'share' | 'manageAccess' | 'markInError'
      )[];
      /** @description What both the status and the rights of the caller allow now. */
      actions: (
        'edit' | 'split' | 'extract' | 'reset' | 'share' | 'markInError' | 'cancel' | 'delete' | 'restore'
      )[];
      /** @description An invoice's total. Always null in a custodial tenant. */
      total: string | null;
      currency: string | null;
      /** @description Those of the fields asked for that it has. */
      fieldValues: {
        [key: string]: string;
      };
      noteCount: number;
    };
    Document: {
      /** Format: uuid */
      id: string;
      fileName: string;
      mediaType: string;
      size: number;
      sha256: string | null;
      /** @enum {string} */
      status:
        | 'PENDING_UPLOAD'
        | 'PROCESSING'
        | 'ACTIVE'
        | 'STORED'
        | 'INFECTED'
        | 'PROCESSING_FAILED'
        | 'SUPERSEDED'
        | 'ARCHIVED';
      /** @description The step under way, or the one that failed. */
      stage: ('upload' | 'scan' | 'extract') | null;
      /** @description What is still in progress. Null once it has settled. */
      activity: ('uploading' | 'processing' | 'retrying' | 'reprocessing') | null;
      /** @description Percent of the pages extracted, for a long scan. */
      progress: number | null;
      version: number;
      pageCount: number | null;
      /** @description OCR was less sure than the tenant's threshold, or a page is illegible. */
      lowConfidence: boolean;
      /** @description Pages, attachments and archive members that could not be extracted. */
      unreadParts: number;
      /** @description Whether its sender, type, fields and review are up to date. Null while it has no text. */
      enrichment: ('pending' | 'done' | 'failed') | null;
      docType: string | null;
      /** Format: uuid */
      seriesId: string;
      /** @description The caller's own id for it, which all its versions share. */
      externalId: string | null;
      /** @description The caller's own facts about it. */
      metadata: {
        [key: string]: unknown;
      };
      title: string;
      /** @description Its correspondent, subject and date, as long as nobody has given it a title. */
      suggestedTitle: string | null;
      folder: string | null;
      tags: string[];
      /** @enum {string} */
      visibility: 'private' | 'tenant';
      documentDate: string | null;
      correspondent: {
        /** Format: uuid */
        id: string;
        name: string;
      } | null;
      /** @description Who set each value. A later source in the list never overwrites an earlier one. */
      setBy: {
        title: ('person' | 'rule' | 'learned' | 'read') | null;
        folder: ('person' | 'rule' | 'learned' | 'read') | null;
        tags: {
          tag: string;
          source: ('person' | 'rule' | 'learned' | 'read') | null;
        }[];
        visibility: ('person' | 'rule' | 'learned' | 'read') | null;
        docType: ('person' | 'rule' | 'learned' | 'read') | null;
        documentDate: ('person' | 'rule' | 'learned' | 'read') | null;
        correspondent: ('person' | 'rule' | 'learned' | 'read') | null;
      };
      /**
       * @description How it came in.
       * @enum {string}
       */
      source: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
      /** @description The name of the watched folder, mailbox or drive. */
      sourceName: string | null;
      /** Format: uuid */
      uploaderId: string;
      originManagerId: string | null;
      /** @description Who has the origin manager's rights: they, or an acting custodian. */
      custodianId: string | null;
      batchId: string | null;
      /** @description `suggested` if it seems to hold several documents; `failed` if a part could not be cut from it. */
      splitState: ('suggested' | 'declined' | 'split' | 'failed') | null;
      /** @description The file that it was cut from. */
      stackId: string | null;
      /** @description Its first and last page in that file. */
      stackPages: number[] | null;
      scanVerdict: ('clean' | 'infected' | 'incomplete') | null;
      /** @description It was called clean although a part of it, such as an Office file with a password, has not passed the scanner. Such files are now refused. */
      unscannedContent: boolean;
      /** @description What is wrong with the stored original, or `derived` for a file made from it. Null if no damage is known. */
      damage: ('missing' | 'altered' | 'unreadable' | 'derived') | null;
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      updatedAt: string;
      archivedAt: string | null;
      /** @description It is kept until `scheduledDeletionAt`, or indefinitely if that is null. */
      retained: boolean;
      scheduledDeletionAt: string | null;
      legalHold: boolean;
      /** @description Send it as `If-Match` to edit only the metadata that you have seen. */
      etag: string;
      error: {
        /** @enum {string} */
        type: 'TRANSIENT' | 'PERMANENT' | 'INFECTED';
        code: string;
        message: string;
        retrying: boolean;
        attemptCount: number;
        maxAttempts: number;
        nextRetryAt: string | null;
      } | null;
      /** @description What the caller may do, if the status allows it. */
      rights: (
        'edit' | 'extract' | 'correctFields' | 'cancel' | 'delete' | 'share' | 'manageAccess' | 'markInError'
      )[];
      /** @description What both the status and the rights of the caller allow now. */
      actions: (
        'edit' | 'split' | 'extract' | 'reset' | 'share' | 'markInError' | 'cancel' | 'delete' | 'restore'
      )[];
    };
    TimelineEvent: {
      event: string;
      /** @enum {string} */
      actorType: 'member' | 'staff' | 'system';
      actorId: string | null;
      fromStatus: string | null;
      toStatus: string | null;
      /** @enum {string} */
      outcome: 'success' | 'failure' | 'denied';
      facts: {
        [key: string]: unknown;
      };
      /** @description For `DOCUMENT_FILED_BY_RULE`: what the rule was called then. */
      ruleName: string | null;
      /** Format: date-time */
      createdAt: string;
    };
    DocumentProcessing: {
      /** @description Null unless its scan or its extraction is queued. */
      wait: {
        /** @enum {string} */
        reason: 'paused' | 'unavailable' | 'scheduled' | 'in_line';
        /** @description The tenant's own jobs that start before it, counted up to 1000. */
        ahead: number;
      } | null;
      /** @description What platform staff wrote when they gave up on it. */
      resolution: {
        reason: string;
        /** Format: date-time */
        resolvedAt: string;
      } | null;
    };
    Note: {
      /** Format: uuid */
      id: string;
      text: string;
      /** Format: uuid */
      authorId: string;
      /** Format: date-time */
      createdAt: string;
      editedAt: string | null;
      origin: {
        author: string | null;
        writtenAt: string & (unknown & unknown);
      } | null;
      /** @description What the caller may do with it. */
      actions: ('edit' | 'delete')[];
    };
    View: {
      /** Format: uuid */
      id: string;
      name: string;
      /** @description The filters of `GET /documents`. */
      filter: {
        [key: string]: unknown;
      };
      sort: string | null;
      columns: string[] | null;
      shared: boolean;
      /** Format: uuid */
      ownerId: string;
      mayChange: boolean;
    };
    UploadTicket: {
      /** Format: uuid */
      id: string;
      /** Format: uuid */
      documentId: string;
      /** @description PUT the bytes here, without `Authorization`. */
      url: string;
      /** @description Send these with the PUT. */
      headers: {
        [key: string]: string;
      };
      /**
       * Format: date-time
       * @description The PUT must begin before this.
       */
      expiresAt: string;
    };
    UploadToken: {
      /** Format: uuid */
      id: string;
      /** @description Send it as `Authorization: Bearer`. It is shown only this once. */
      token: string;
      /** Format: date-time */
      expiresAt: string;
      folder: string | null;
    };
    Batch: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      kind: 'upload' | 'reprocess' | 'edit' | 'undo';
      name: string | null;
      /** @enum {string} */
      status: 'open' | 'closed' | 'finished';
      skipReview: boolean;
      skipWebhooks: boolean;
      enrichmentOnly: boolean;
      /** @description What a bulk edit sets. */
      changes: {
        [key: string]: unknown;
      } | null;
      /** @description The filing rule that a bulk edit runs, in place of `changes`. */
      ruleId: string | null;
      /** @description The bulk edit that it takes back. */
      undoes: string | null;
      /** @description The batch that takes this bulk edit back. */
      undoneBy: string | null;
      counts: {
        [key: string]: number;
      };
      /** Format: uuid */
      createdBy: string;
      /** Format: date-time */
      createdAt: string;
      closedAt: string | null;
      finishedAt: string | null;
    };
    BatchItem: {
      /** Format: uuid */
      id: string;
      /** @description For a duplicate, the existing document. Null once it is removed. */
      documentId: string | null;
      fileName: string | null;
      /** @enum {string} */
      outcome:
        | 'pending'
        | 'processed'
        | 'stored'
        | 'duplicate'
        | 'failed'
        | 'infected'
        | 'cancelled'
        | 'skipped'
        | 'removed'
        | 'refused'
        | 'missing';
      errorCode: string | null;
      errorMessage: string | null;
      /** @description Why it was skipped, where the code says too little. */
      errorCause: components['schemas']['Cause'] | null;
    };
    Cause: {
      reason: components['schemas']['Reason'];
      /** @description The figures and names that go with the reason. */
      params?: {
        [key: string]: string | number | null;
      };
    };
    Extraction: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      status: 'queued' | 'running' | 'succeeded' | 'failed' | 'cancelled';
      /** @description Its result is the one that serves. */
      current: boolean;
      /** @enum {string} */
      engine: 'local' | 'unstructured_fast' | 'unstructured_hires';
      /** @description An older version of the local engine gave its result. */
      outdated: boolean;
      reprocess: boolean;
      triggeredBy: {
        /** @enum {string} */
        type: 'member' | 'staff' | 'system';
        id: string | null;
      };
      consent: {
        /** @enum {string} */
        type: 'run' | 'standing';
        by: string | null;
        at: string | null;
      } | null;
      method: ('text' | 'ocr' | 'mixed') | null;
      languages: string[] | null;
      /** @description Of the recognised text, from 0 to 1. */
      confidence: number | null;
      estimatedPages: number | null;
      estimatedCostCents: number | null;
      pages: number | null;
      ocrPages: number | null;
      /** @description How many pages each OCR engine recognised. */
      recognizers: {
        paddle?: number;
        tesseract?: number;
      } | null;
      chunkCount: number | null;
      /** @description A reused result is free, so for an outside engine this is null whenever `cached` is. */
      costCents: number | null;
      /** @description It reused the result of identical bytes. Null unless the caller can read every document. */
      cached: boolean | null;
      error: {
        code: string;
        message: string;
      } | null;
      /** Format: date-time */
      createdAt: string;
      startedAt: string | null;
      finishedAt: string | null;
    };
    ExtractionEstimate: {
      /** @enum {string} */
      engine: 'local' | 'unstructured_fast' | 'unstructured_hires';
      pages: number;
      /** @description False if `pages` is reckoned from the size, at one for 100 KB. */
      pagesCounted: boolean;
      costCents: number;
      leavesSystem: boolean;
      /** @description It leaves the system, and the tenant has no standing consent. */
      consentRequired: boolean;
    };
    TextLine: {
      /** @description Left, top, right and bottom, as fractions of the page's preview. */
      box: number[];
      words: {
        text: string;
        /** @description Left, top, right and bottom, as fractions of the page's preview. */
        box: number[];
      }[];
    };
    SearchHit: {
      /** Format: uuid */
      documentId: string;
      fileName: string;
      title: string;
      mediaType: string;
      docType: string | null;
      documentDate: string | null;
      /** Format: date-time */
      createdAt: string;
      /** @description The page of the snippet; null for a format without pages. */
      page: number | null;
      /** @description Plain text. */
      snippet: string;
      /** @description `[start, end]` in UTF-16 units of the snippet, end exclusive. */
      highlights: number[][];
      /** @description Where else than in its text and name a word was found. */
      foundIn: ('tags' | 'correspondent' | 'notes')[];
      score: number;
    };
    Chunk: {
      /** @description From 0, in reading order. */
      ordinal: number;
      /** @description Null for a format without pages. */
      page: number | null;
      /** @description Title, NarrativeText, ListItem, Table and so on. */
      elementType: string;
      /** @description The nearest title before it. */
      heading: string | null;
      /** @description The titles that it stands under, from the highest down to `heading`. */
      headingPath: string[];
      text: string;
      /** @description Where it stands on its page, in a PDF or a picture. The overlap is not counted. */
      box: number[] | null;
      /** @description How many characters at the start of `text` repeat the chunk before it. */
      overlap: number;
    };
    Block: {
      /** @enum {string} */
      type:
        | 'Title'
        | 'NarrativeText'
        | 'ListItem'
        | 'Table'
        | 'Header'
        | 'Footer'
        | 'Footnote'
        | 'FigureCaption'
        | 'Formula'
        | 'CodeSnippet'
        | 'FormField'
        | 'Note'
        | 'UncategorizedText';
      /** @description Up to 8000 characters. In a table, a line is a row, and tabs part its cells. */
      text: string;
      /** @description From 1: the rank of a title, or how deep a list item is nested. */
      level?: number;
      /** @description The attachment or archive entry that it comes from. */
      part?: string;
      /** @description It is the next piece of the block before it. */
      continues?: boolean;
    };
    Classification: {
      /** @description The type that holds. */
      docType: string | null;
      /** @description A person has set it. */
      locked: boolean;
      detectedType: string;
      /** @description Of `detectedType`, from 0 to 1. */
      confidence: number;
      suggestedFolder: string | null;
      /** @description What is suggested below the type's folder. Null if a rule names the folder. */
      suggestedYear: string | null;
      /** @description The tenant's rule that decided. */
      ruleId: string | null;
    };
    DocumentType: {
      key: string;
      name: string;
      folder: string | null;
      hasFields: boolean;
      builtIn: boolean;
      /** @description It is built in and has not been renamed, so the app translates its name. */
      hasBuiltInName: boolean;
      /** @description Its folder is the built-in one, so the app translates it. */
      hasBuiltInFolder: boolean;
      /** @description Its own fields. */
      fields: components['schemas']['FieldDefinition'][];
      /** @description Whether it is among the tenant setting `reviewTypes`. */
      review: boolean;
    };
    FieldDefinition: {
      key: string;
      name: string;
      /** @enum {string} */
      type: 'text' | 'number' | 'money' | 'date' | 'boolean' | 'choice';
      labels: string[];
      options: string[];
      required: boolean;
    };
    FieldLoss: {
      key: string;
      name: string;
      /** @enum {string} */
      cause: 'removed' | 'retyped';
      values: number;
    };
    FieldSet: {
      docType: string;
      fields: components['schemas']['FieldDefinition'][];
    };
    ClassificationRule: {
      /** Format: uuid */
      id: string;
      docType: string;
      phrases: string[];
      /** @enum {string} */
      match: 'any' | 'all';
      excludedPhrases: string[];
      /** @enum {string} */
      searchIn: 'text' | 'fileName';
      folder: string | null;
      position: number;
    };
    Invoice: {
      /** Format: uuid */
      documentId: string;
      /** @description In quotes, it is the ETag. */
      revision: number;
      /** Format: date-time */
      updatedAt: string;
      /** @enum {string} */
      source: 'xml' | 'gemini' | 'openai' | 'builtin';
      /** @description Why the built-in reader stood in for a language model. */
      fallbackReason: string | null;
      /** @description The code of the processing error that `fallbackReason` words. */
      fallbackCode: string | null;
      /** @description The probability that number, date, currency, total and seller are all right, and at most that of any field that is required or in doubt. With only own fields, the lowest of theirs. */
      confidence: number;
      /** @description Whether it has the invoice's fields. Otherwise it has only its own. */
      isInvoice: boolean;
      /** @description The own fields of the document's type. */
      definitions: components['schemas']['FieldDefinition'][];
      fields:
        | ({
            number: components['schemas']['InvoiceField'];
            date: components['schemas']['InvoiceField'];
            dueDate: components['schemas']['InvoiceField'];
            seller: components['schemas']['InvoiceField'];
            buyer: components['schemas']['InvoiceField'];
            vatId: components['schemas']['InvoiceField'];
            iban: components['schemas']['InvoiceField'];
            currency: components['schemas']['InvoiceField'];
            net: components['schemas']['InvoiceField'];
            tax: components['schemas']['InvoiceField'];
            total: components['schemas']['InvoiceField'];
            amountDue: components['schemas']['InvoiceField'];
            orderNumber: components['schemas']['InvoiceField'];
            customerNumber: components['schemas']['InvoiceField'];
            serviceStart: components['schemas']['InvoiceField'];
            serviceEnd: components['schemas']['InvoiceField'];
          } & {
            [key: string]: components['schemas']['InvoiceField'];
          })
        | {
            [key: string]: components['schemas']['InvoiceField'];
          };
      lines: components['schemas']['InvoiceLine'][];
      linesCorrection: {
        original: {
          description: string | null;
          quantity: string | null;
          unitPrice: string | null;
          amount: string | null;
        }[];
        /** Format: uuid */
        correctedBy: string;
        /** Format: date-time */
        correctedAt: string;
      } | null;
      /** @description The tax by rate. */
      taxes: components['schemas']['InvoiceTax'][];
      taxesCorrection: {
        original: components['schemas']['InvoiceTax'][];
        /** Format: uuid */
        correctedBy: string;
        /** Format: date-time */
        correctedAt: string;
      } | null;
      /** @description Whether each check passed; null when a value for it is missing. */
      checks: {
        sums: boolean | null;
        lines: boolean | null;
        iban: boolean | null;
        dates: boolean | null;
      };
      warnings: components['schemas']['Warning'][];
      /** @description The invoice's one state, and the item that gives it. */
      review: {
        /** Format: uuid */
        id: string;
        /** @enum {string} */
        state: 'pending' | 'approved' | 'rejected';
        /** @description What has changed since the approval, in a review that was reopened: fields, `lines` or `docType`. */
        changedFields: string[];
        /** @description What the changed fields held when they were approved. */
        approvedValues: {
          [key: string]: string | null;
        };
      } | null;
      /** @description Other files with the same seller and number. */
      sameInvoiceAs: {
        /** Format: uuid */
        documentId: string;
        fileName: string;
        title: string;
      }[];
      canCorrect: boolean;
    };
    InvoiceField: {
      value: string | null;
      /** @description What was extracted, before any correction. */
      original: string | null;
      /** @description The probability that the value is right, from 0 to 1. */
      confidence: number;
      source: ('xml' | 'gemini' | 'openai' | 'builtin' | 'qr' | 'learned' | 'rule' | 'person') | null;
      /** @description Why the value is in doubt, in English. */
      doubt: string | null;
      /** @description The doubt as a code. Null also for a doubt that an earlier release stored. */
      doubtReason: {
        /** @enum {string} */
        code:
          | 'RIVAL'
          | 'DAY_ORDER'
          | 'NOT_SHOWN'
          | 'CONTRADICTED'
          | 'BY_PLACE_ONLY'
          | 'SUMS_DIFFER'
          | 'IBAN_CHECKSUM'
          | 'DUE_BEFORE_ISSUE'
          | 'XML_IBAN_DIFFERS'
          | 'PAYMENT_CODE_IBAN_DIFFERS'
          | 'PAYMENT_CODE_DIFFERS'
          | 'STACK';
        /** @description The other values that the field could have. */
        values: string[];
      } | null;
      page: number | null;
      /** @description Left, top, right and bottom, as fractions of the page. */
      box: number[] | null;
      /** @description Corrected, so that no later extraction changes it. */
      locked: boolean;
      correctedBy: string | null;
      correctedAt: string | null;
    };
    InvoiceLine: {
      description: string | null;
      quantity: string | null;
      unitPrice: string | null;
      amount: string | null;
      confidence: number;
      /** @enum {string} */
      source: 'xml' | 'gemini' | 'openai' | 'builtin' | 'qr' | 'learned' | 'rule' | 'person';
      page: number | null;
      /** @description Left, top, right and bottom, as fractions of the page. */
      box: number[] | null;
    };
    InvoiceTax: {
      /** @description In percent. */
      rate: string;
      /** @description What is taxed at this rate. */
      net: string | null;
      amount: string;
    };
    Warning: {
      /** @enum {string} */
      code: 'NEW_IBAN' | 'UNUSUAL_AMOUNT' | 'DUPLICATE' | 'SUMS_DIFFER' | 'STACK';
      /** @description The field to look at, or `lines`. Null if it is about the whole file. */
      field: string | null;
      /** @description The sender's known IBAN, its usual total, or what the sums come to. Null if it stands only in documents that you may not read. */
      expected: string | null;
      /** @description Up to five of those that it was compared with, as far as you may read them. */
      documents: {
        /** Format: uuid */
        documentId: string;
        fileName: string;
        title: string;
      }[];
    };
    FieldExample: {
      field: string;
      /** Format: uuid */
      documentId: string;
      title: string;
      /** @enum {string} */
      confirmedBy: 'correction' | 'approval';
      /** Format: date-time */
      confirmedAt: string;
      /** @description The words around the value, as they are compared. Empty if a person has cleared a wrong value. */
      places: {
        before: string;
        after: string;
        heading: string;
      }[];
    };
    Review: {
      /** Format: uuid */
      id: string;
      /** Format: uuid */
      documentId: string;
      fileName: string;
      title: string;
      docType: string | null;
      /** Format: uuid */
      uploaderId: string;
      /** @enum {string} */
      state: 'pending' | 'approved' | 'rejected';
      /** @description The state of the invoice, which an approval of any of its uploads approves. */
      invoiceState: ('pending' | 'approved' | 'rejected') | null;
      /** @description The revision of the fields that was decided on. */
      revision: number | null;
      /** @description What has changed since the approval, in a review that was reopened: fields, `lines` or `docType`. */
      changedFields: string[];
      /** @description Higher is more pressing. Null once decided. */
      priority: number | null;
      confidence: number;
      /** @description The same bytes had been uploaded before. */
      duplicate: boolean;
      /** @description Other files with the same seller and number. */
      sameInvoiceAs: {
        /** Format: uuid */
        documentId: string;
        fileName: string;
        title: string;
      }[];
      /** @description Null in a custodial tenant. */
      summary: {
        seller: string | null;
        number: string | null;
        dueDate: string | null;
        currency: string | null;
        total: string | null;
      } | null;
      /** Format: date-time */
      createdAt: string;
      /**
       * Format: date-time
       * @description The SLA deadline.
       */
      dueAt: string;
      overdue: boolean;
      claimedBy: string | null;
      claimExpiresAt: string | null;
      /** @description It met the conditions of automatic approval, and was drawn for a person to check. */
      sampled: boolean;
      /** @description Null in an approved item if it was approved automatically. */
      decidedBy: string | null;
      decidedAt: string | null;
      /** @description Why it was rejected. */
      reason: string | null;
    };
    ReviewStats: {
      /** @description The depth of the queue, claimed items included. */
      pending: number;
      /** @description Pending items that you may review and that nobody else holds. */
      waitingForYou: number;
      claimed: number;
      overdue: number;
      oldestAgeSeconds: number | null;
      /** @description By people, in the last 30 days. */
      approved: number;
      /** @description In the last 30 days. They do not count for the SLA. */
      approvedAutomatically: number;
      /** @description In the last 30 days. */
      rejected: number;
      /** @description Items decided in time in the last 30 days, as a share of all decided then or overdue now. */
      slaCompliance: number | null;
    };
    Export: {
      /** Format: uuid */
      id: string;
      /**
       * @description `zip` holds the documents themselves, of any type, with an index.
       * @enum {string}
       */
      format: 'jsonl' | 'parquet' | 'csv' | 'xlsx' | 'zip';
      /**
       * @description An invoice that repeats another in the export gets `duplicateOf`, or is left out.
       * @enum {string}
       */
      duplicates: 'mark' | 'omit';
      fields: string[];
      columns: string[];
      /**
       * @description `semicolon` also writes numbers with a decimal comma.
       * @enum {string}
       */
      csvStyle: 'comma' | 'semicolon';
      /**
       * @description With `searchable`, a ZIP holds scans and pictures as searchable PDFs.
       * @enum {string}
       */
      files: 'originals' | 'searchable';
      /**
       * @description The format of a ZIP's index.
       * @enum {string}
       */
      indexFormat: 'xlsx' | 'csv';
      documentIds: string[] | null;
      filter: {
        [key: string]: unknown;
      };
      /** @enum {string} */
      status: 'queued' | 'done' | 'failed';
      rowCount: number | null;
      /** @description How many documents have been written so far. */
      writtenCount: number;
      errorCode: string | null;
      errorMessage: string | null;
      /** Format: date-time */
      createdAt: string;
      finishedAt: string | null;
      /** Format: date-time */
      expiresAt: string;
    };
    Correspondent: {
      /** Format: uuid */
      id: string;
      name: string;
      /**
       * @description Who named it. Unless a person did so in this list, it is erased with its last document.
       * @enum {string}
       */
      nameSource: 'person' | 'learned' | 'read';
      /** @description Current documents that you may read. */
      documentCount: number;
      lastDocumentDate: string | null;
    };
    CorrespondentDetails: {
      /** Format: uuid */
      id: string;
      name: string;
      /**
       * @description Who named it. Unless a person did so in this list, it is erased with its last document.
       * @enum {string}
       */
      nameSource: 'person' | 'learned' | 'read';
      /** @description Current documents that you may read. */
      documentCount: number;
      lastDocumentDate: string | null;
      vatIds: string[];
      ibans: string[];
      /** @description Those on an invoice that a person has approved. */
      approvedIbans: string[];
      domains: string[];
    };
    CorrespondentMemory: {
      /** @description The name that its invoices get as their `seller`. */
      seller: string | null;
      currency: string | null;
      dayOrder: ('dayFirst' | 'monthFirst') | null;
      /** @description Where people overruled the classifier. */
      types: {
        detected: string;
        confirmed: string;
      }[];
      /** @description The fields whose place on the page is known. */
      fields: string[];
      /** @description The documents whose lessons count, as far as you may read them. */
      taughtBy: {
        /** Format: uuid */
        documentId: string;
        title: string;
        /** Format: date-time */
        taughtAt: string;
      }[];
    };
    Memory: {
      /** @description The documents that have taught something. */
      lessons: number;
      /** @description The correspondents that they are from. */
      correspondents: number;
      /** @description Learned from confirmed buyers. The setting `ownNames` holds the stated ones. */
      ownNames: string[];
    };
    FilingRule: {
      /** Format: uuid */
      id: string;
      name: string;
      enabled: boolean;
      position: number;
      /**
       * Format: uuid
       * @description It acts with the rights that this member has at the time.
       */
      authorId: string;
      when: {
        [key: string]: unknown;
      };
      then: {
        [key: string]: unknown;
      };
      /** Format: date-time */
      createdAt: string;
    };
    RulePreview: {
      /** @description The matching documents among those examined. It can be empty although more are to come. */
      items: {
        /** Format: uuid */
        documentId: string;
        title: string;
        changes: components['schemas']['RuleChange'][];
        /** @description The actions that would not be taken, or not in full. */
        omissions: components['schemas']['RuleOmission'][];
      }[];
      examined: number;
      nextCursor: string | null;
    };
    /** @description Each tag, member and group is a change of its own. Correspondents, members and groups are named. */
    RuleChange: {
      /** @description `folder`, `tags`, `title`, `docType`, `correspondent`, `visibility`, `shareWith` or `field.<key>`. */
      target: string;
      from: string | null;
      to: string | null;
    };
    RuleOmission: {
      /** @description `folder`, `tags`, `title`, `docType`, `correspondent`, `visibility`, `shareWith` or `field.<key>`. */
      target: string;
      /** @enum {string} */
      reason: 'SET_BY_PERSON' | 'NO_RIGHT' | 'NO_VALUE' | 'UNFIT_VALUE' | 'GONE';
    };
    Suggestions: {
      folders: components['schemas']['Suggestion'][];
      tags: components['schemas']['Suggestion'][];
      docTypes: components['schemas']['Suggestion'][];
    };
    Suggestion: {
      value: string;
      /** @description From 0 to 1: how much the document is like those that people gave this value. */
      score: number;
      /** @description Sure enough to be applied unasked, where the tenant allows that. */
      sure: boolean;
    };
    Learning: {
      trainedAt: string | null;
      /** @description The documents that the last training looked at. */
      examples: number;
      labels: {
        /** @enum {string} */
        kind: 'folder' | 'tag' | 'docType';
        /** @description In a folder, `{year}` stands for the document's year. */
        value: string;
        examples: number;
      }[];
    };
    Split: {
      splitState: ('suggested' | 'declined' | 'split' | 'failed') | null;
      /** @description The suggested parts. One range of all pages suggests no split. */
      ranges: number[][];
      cuts: {
        /** @description The first page of a suggested part after the first. */
        page: number;
        reasons: ('separator' | 'blankPage' | 'pageNumber' | 'sender' | 'number' | 'date' | 'opening')[];
        /** @description Automatic splitting needs every cut to be sure. */
        sure: boolean;
      }[];
      /** @description The documents that have been made of its pages. */
      parts: {
        /** @description The first and the last page. */
        range: number[];
        /** @description Null, as is `title`, if the caller may not read it. */
        id: string | null;
        title: string | null;
      }[];
    };
    Totals: {
      /** @description One for each group and currency: months and years in order, others the largest first. */
      items: {
        /** @description Null for the documents without such a value. */
        key: string | null;
        name: string | null;
        currency: string;
        /** @description Credit notes are subtracted. */
        total: string;
        count: number;
        /** @description The part of `total` that has not been approved. */
        unreviewedTotal: string;
        unreviewedCount: number;
        /** @description Added to the report's own filters, these make `GET /documents` list exactly its documents. */
        filter: {
          [key: string]: string;
        };
      }[];
      /** @description There are more than 1000 items. `totals` covers them all. */
      truncated: boolean;
      /** @description One for each currency. A document with several tags counts once here. */
      totals: {
        currency: string;
        /** @description Credit notes are subtracted. */
        total: string;
        count: number;
        /** @description The part of `total` that has not been approved. */
        unreviewedTotal: string;
        unreviewedCount: number;
        /** @description Added to the report's own filters, these make `GET /documents` list exactly its documents. */
        filter: {
          [key: string]: string;
        };
      }[];
      leftOut: {
        /** @enum {string} */
        reason: 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
        count: number;
        /** @description Added to the report's own filters, these make `GET /documents` list exactly its documents. */
        filter: {
          [key: string]: string;
        };
      }[];
    };
    Reminder: {
      /** Format: uuid */
      id: string;
      /** Format: uuid */
      authorId: string;
      seriesId: string | null;
      docType: string | null;
      date: string | null;
      field: string | null;
      before: components['schemas']['LeadTimeOutput'] | null;
      time: string;
      note: string | null;
      recipientIds: string[];
      /** @description The document's owner is reminded too. */
      toOwner: boolean;
      /** Format: date-time */
      createdAt: string;
    };
    UpcomingReminder: {
      reminder: components['schemas']['Reminder'];
      document: {
        /** Format: uuid */
        id: string;
        title: string;
        docType: string | null;
      };
      /**
       * Format: date
       * @description The day on which it is sent, at the reminder's `time`.
       */
      dueOn: string;
      /** @description The value of the field that it is about. */
      fieldDate: string | null;
    };
    Grant: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      type: 'owner' | 'delegated' | 'derived';
      /** Format: uuid */
      subjectId: string;
      /** @enum {string} */
      subjectType: 'member' | 'group';
      subjectName: string;
      /** @description Revoking that grant revokes this one. */
      parentId: string | null;
      /** Format: uuid */
      grantedBy: string;
      /** Format: date-time */
      createdAt: string;
      revokedAt: string | null;
      revokedBy: string | null;
      /** @description Whether the caller may revoke it. */
      revocable: boolean;
    };
    RevocationRequest: {
      /** Format: uuid */
      id: string;
      /** Format: uuid */
      documentId: string;
      /** Format: uuid */
      grantId: string;
      /**
       * Format: uuid
       * @description Who holds the grant.
       */
      subjectId: string;
      /** Format: uuid */
      requestedBy: string;
      reason: string;
      /**
       * @description It lapses when the grant is revoked in another way.
       * @enum {string}
       */
      state: 'pending' | 'approved' | 'declined' | 'lapsed';
      decidedBy: string | null;
      decidedAt: string | null;
      /** Format: date-time */
      createdAt: string;
    };
    DocumentRecord: {
      /** Format: uuid */
      id: string;
      /** Format: uuid */
      seriesId: string;
      version: number;
      /** @enum {string} */
      status:
        | 'PENDING_UPLOAD'
        | 'PROCESSING'
        | 'ACTIVE'
        | 'STORED'
        | 'INFECTED'
        | 'PROCESSING_FAILED'
        | 'SUPERSEDED'
        | 'ARCHIVED';
      /** Format: uuid */
      uploaderId: string;
      originManagerId: string | null;
      /** @description Who has the origin manager's rights: they, or an acting custodian. */
      custodianId: string | null;
      /** Format: date-time */
      createdAt: string;
      /** @description It is kept until `scheduledDeletionAt`, or indefinitely if that is null. */
      retained: boolean;
      scheduledDeletionAt: string | null;
      legalHold: boolean;
      enteredInErrorAt: string | null;
      /** @description The document that took the place of this wrongly filed one. */
      refiledAs: string | null;
      /** @description The wrongly filed document whose place this one took. */
      refiledFrom: string | null;
    };
    Reader: {
      /** Format: uuid */
      memberId: string;
      name: string;
      /** @description They could read it, now or in the past. */
      heldGrant: boolean;
      /** @description Audited views, downloads and uses of its fields. */
      reads: number;
      firstReadAt: string | null;
      lastReadAt: string | null;
    };
    RetentionPeriod: {
      /**
       * @description Only a `period` has years and days.
       * @enum {string}
       */
      kind: 'none' | 'period' | 'indefinite';
      years: number;
      days: number;
    };
    LegalHold: {
      /** Format: uuid */
      id: string;
      reason: string;
      /** Format: uuid */
      placedBy: string;
      /** Format: date-time */
      placedAt: string;
      liftReason: string | null;
      liftedBy: string | null;
      liftedAt: string | null;
    };
    CustodyTransfer: {
      /** Format: uuid */
      id: string;
      /** Format: uuid */
      fromId: string;
      /** Format: uuid */
      toId: string;
      reason: string;
      /** @enum {string} */
      state: 'pending' | 'completed' | 'declined';
      /** Format: uuid */
      proposedBy: string;
      decidedBy: string | null;
      decidedAt: string | null;
      /** @description How many documents changed hands. */
      documentCount: number | null;
      /** Format: date-time */
      createdAt: string;
    };
    Group: {
      /** Format: uuid */
      id: string;
      name: string;
      memberIds: string[];
      /** Format: date-time */
      createdAt: string;
    };
    FolderGrant: {
      /** Format: uuid */
      id: string;
      folder: string;
      /** Format: uuid */
      subjectId: string;
      /** @enum {string} */
      subjectType: 'member' | 'group';
      subjectName: string;
      /** @enum {string} */
      access: 'read' | 'edit';
      /** Format: uuid */
      grantedBy: string;
      /** Format: date-time */
      createdAt: string;
    };
    FolderAccess: {
      /** Format: uuid */
      id: string;
      folder: string;
      /** Format: uuid */
      subjectId: string;
      /** @enum {string} */
      subjectType: 'member' | 'group';
      subjectName: string;
      /** @enum {string} */
      access: 'read' | 'edit';
      /** Format: uuid */
      grantedBy: string;
      /** Format: date-time */
      createdAt: string;
      /** @description It gives its subject more than the folder `from` does. */
      isNew: boolean;
    };
    ShareLink: {
      /** Format: uuid */
      id: string;
      /**
       * Format: uuid
       * @description The version that it serves.
       */
      documentId: string;
      title: string;
      version: number;
      hasPassword: boolean;
      /** Format: date-time */
      expiresAt: string;
      downloadCount: number;
      lastDownloadedAt: string | null;
      /** Format: uuid */
      createdBy: string;
      /** Format: date-time */
      createdAt: string;
    };
    SharedFile: {
      fileName: string;
      mediaType: string;
      size: number;
      /** Format: date-time */
      expiresAt: string;
      /** @description After a password, it works for an hour. */
      downloadUrl: string;
    };
    Connector: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      provider: 'dropbox' | 'onedrive' | 'gdrive';
      name: string;
      /** @enum {string} */
      status: 'connected' | 'needs_reconnect';
      /** Format: date-time */
      createdAt: string;
    };
    RemoteItem: {
      id: string;
      name: string;
      /**
       * @description `other` cannot be imported, such as a broken shortcut.
       * @enum {string}
       */
      kind: 'file' | 'folder' | 'other';
      size?: number;
      /** @description A team's or another person's folder, listed in `/`. An import of `/` leaves it out. */
      shared?: boolean;
    };
    Import: {
      /** Format: uuid */
      id: string;
      connectorId: string | null;
      syncId: string | null;
      /** @description Reports how the processing of its documents ended. */
      batchId: string | null;
      /** @enum {string} */
      provider: 'dropbox' | 'onedrive' | 'gdrive';
      path: string;
      /** @enum {string} */
      status: 'running' | 'done' | 'failed' | 'cancelled';
      waitingFor: ('queue' | 'provider' | 'storage') | null;
      /** @description Of the files found so far. */
      counts: {
        pending: number;
        imported: number;
        duplicate: number;
        skipped: number;
        failed: number;
      };
      errorCode: string | null;
      errorMessage: string | null;
      /** Format: date-time */
      createdAt: string;
      finishedAt: string | null;
    };
    ImportedFile: {
      id: number;
      folder: string;
      name: string;
      /** @enum {string} */
      status: 'pending' | 'imported' | 'duplicate' | 'skipped' | 'failed';
      documentId: string | null;
      code: string | null;
      message: string | null;
    };
    Sync: {
      /** Format: uuid */
      id: string;
      /** Format: uuid */
      connectorId: string;
      path: string;
      intervalMinutes: number;
      /** Format: date-time */
      nextRunAt: string;
      /** Format: date-time */
      createdAt: string;
    };
    Mailbox: {
      name: string;
      account: components['schemas']['MailAccountOutput'];
      /** @description The folder on the server. `INBOX` by default. */
      mailFolder: string;
      /** @description Only mail from these addresses or domains. Empty takes all. */
      senders: (string & (unknown & unknown))[];
      /** @description Only mail with one of these in its subject, in any case. */
      subjects: string[];
      /** @description Only attachments of these extensions or media types, and only mail that has one. */
      attachmentTypes: (string & (unknown & unknown))[];
      /** @description Of the mail that is there already, take what was received from this day on. Null takes all. Today by default. */
      since: string | null;
      /**
       * @description `attachments` by default.
       * @enum {string}
       */
      take: 'attachments' | 'mail' | 'both';
      /**
       * @description `mark_read` by default.
       * @enum {string}
       */
      afterwards: 'mark_read' | 'flag' | 'move' | 'leave';
      /** @description The folder on the server for `move`. It is made if it is missing. */
      moveTo: string | null;
      /** @description 5 by default. */
      intervalMinutes: number;
      folder: string | null;
      tags: string[];
      /** @enum {string} */
      visibility?: 'private' | 'tenant';
      /**
       * Format: uuid
       * @description In a custodial tenant, a member must name one.
       */
      originManagerId?: string;
      /** Format: uuid */
      id: string;
      /** @description By its owner, or by `problem`. */
      paused: boolean;
      /** @description Why the last check failed. */
      problem: components['schemas']['MailboxProblem'] | null;
      checking: boolean;
      checkedAt: string | null;
      /** Format: date-time */
      createdAt: string;
    };
    /** @enum {string} */
    MailboxProblem:
      | 'LOGIN_REFUSED'
      | 'SIGN_IN_NEEDED'
      | 'FOLDER_MISSING'
      | 'CHANGE_REFUSED'
      | 'UPLOAD_REFUSED'
      | 'QUOTA_EXCEEDED'
      | 'ADDRESS_REFUSED'
      | 'HOST_UNKNOWN'
      | 'UNREACHABLE'
      | 'CERTIFICATE_UNTRUSTED'
      | 'TLS_FAILED'
      | 'SERVER_FAILED'
      | 'NOT_CONFIGURED'
      | 'INTERNAL';
    MailRefusal: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      code: 'FILE_TOO_LARGE' | 'FILE_TYPE_NOT_ALLOWED' | 'TOO_MANY_ATTACHMENTS' | 'UNREADABLE';
      /** @description Null if the server could not even describe the mail. */
      mail: components['schemas']['MailEnvelope'] | null;
      /** @description Null if it is about the mail as a whole. */
      fileName: string | null;
      /** Format: date-time */
      createdAt: string;
    };
    MailEnvelope: {
      senderName: string | null;
      /** @description As the mail gives it. Nothing proves that it is true. */
      senderAddress: string | null;
      subject: string | null;
      /** @description When it was sent, or else received. */
      date: string | null;
    };
    MailboxTest: {
      problem: components['schemas']['MailboxProblem'] | null;
      folders: string[];
      mailCount: number | null;
    };
    Notification: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      kind:
        | 'processed'
        | 'failed'
        | 'infected'
        | 'damaged'
        | 'resolved'
        | 'shared'
        | 'reminder'
        | 'duplicate'
        | 'batch_finished'
        | 'import_finished'
        | 'connector_needs_reconnect'
        | 'mailbox_paused'
        | 'mailbox_failing'
        | 'mail_refused'
        | 'revocation_requested'
        | 'revocation_decided'
        | 'custody_proposed'
        | 'custody_received'
        | 'second_factor_reset';
      /** @description One sentence of plain text. */
      message: string;
      detail: string | null;
      /** @description What `detail` is worded from, for showing it in another language. */
      params: {
        [key: string]: string | number | null;
      } | null;
      documentId: string | null;
      /** @description The batch, import, connector or request that it is about. */
      subjectId: string | null;
      /** @description Null in custodial tenants. */
      fileName: string | null;
      readAt: string | null;
      /** Format: date-time */
      createdAt: string;
    };
    NotificationPreferences: {
      mail: {
        [key: string]: boolean;
      };
    };
    Change: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      type: 'document.enriched' | 'document.updated' | 'document.deleted';
      /** Format: date-time */
      timestamp: string;
      /** @description The document as it is now. Only its ids are left if it is erased or outside the key's folder. */
      data: {
        /** Format: uuid */
        documentId: string;
        /** Format: uuid */
        seriesId: string;
        /** Format: uuid */
        tenantId: string;
        batchId?: string | null;
        status?: string;
        version?: number;
        enrichment?: string | null;
        /** @description Of a deletion: the document has been erased, and cannot come back. */
        permanent?: boolean;
        externalId?: string | null;
        metadata?: {
          [key: string]: unknown;
        };
        fileName?: string;
        title?: string;
        docType?: string | null;
        folder?: string | null;
        tags?: string[];
        documentDate?: string | null;
        correspondent?: {
          /** Format: uuid */
          id: string;
          name: string;
        } | null;
      };
    };
    Webhook: {
      /** Format: uuid */
      id: string;
      url: string;
      description: string | null;
      /** @description Null means every type. */
      eventTypes: string[] | null;
      enabled: boolean;
      previousSecretExpiresAt: string | null;
      /** Format: date-time */
      createdAt: string;
    };
    WebhookDelivery: {
      /**
       * Format: uuid
       * @description The `webhook-id` of every attempt.
       */
      id: string;
      eventType: string;
      data: {
        [key: string]: unknown;
      };
      /** @enum {string} */
      status: 'pending' | 'delivered' | 'failed';
      attempts: {
        /** Format: date-time */
        at: string;
        durationMs: number;
        responseStatus: number | null;
        error: string | null;
        /** @description The code of a processing error, or `PAUSED` if nothing was sent after several timeouts. */
        errorCode?: string;
      }[];
      /** Format: date-time */
      createdAt: string;
    };
    Job: {
      /** Format: uuid */
      id: string;
      type: string;
      /** @enum {string} */
      lane: 'scan' | 'import' | 'extract' | 'deliver';
      /** @enum {string} */
      status: 'queued' | 'running' | 'failed' | 'done' | 'dead' | 'cancelled';
      /** @enum {string} */
      priority: 'priority' | 'standard' | 'bulk';
      /** @description The document, batch or delivery that it works on. */
      subjectId: string | null;
      attempts: number;
      errorCode: string | null;
      errorMessage: string | null;
      /** Format: date-time */
      runAt: string;
      /** Format: date-time */
      createdAt: string;
      startedAt: string | null;
      finishedAt: string | null;
    };
    AuditEvent: {
      id: number;
      /** Format: date-time */
      createdAt: string;
      event: string;
      /** @enum {string} */
      outcome: 'success' | 'failure' | 'denied';
      tenantId: string | null;
      documentId: string | null;
      originManagerId: string | null;
      /** @enum {string} */
      actorType: 'member' | 'staff' | 'system';
      actorId: string | null;
      fromStatus: string | null;
      toStatus: string | null;
      facts: {
        [key: string]: unknown;
      };
      reason: string | null;
      oldValues: {
        [key: string]: unknown;
      } | null;
      newValues: {
        [key: string]: unknown;
      } | null;
      /** @description Of the people and groups that it mentions, by id. */
      names?: {
        [key: string]: string;
      };
    };
    Stats: {
      documents: {
        /** @description The view `all`, with the versions of a document counted once. */
        total: number;
        /** @description The view `ready`. */
        ready: number;
        /** @description Waiting for a trigger or for consent. */
        stored: number;
        /** @description The view `processing`. */
        inProgress: number;
        /** @description Those in progress that wait for a retry. */
        retrying: number;
        /** @description The view `failed`: they need somebody to act. */
        failed: number;
      };
      reviews: components['schemas']['ReviewStats'];
      /** @description The admission slots of the whole tenant. */
      admission: {
        limit: number;
        /** @description At the limit, uploads get `QUEUE_FULL`. */
        taken: number;
        /** @description Of those, the uploads whose bytes have not all arrived. */
        uploading: number;
      };
    };
    LeadTimeOutput: {
      amount: number;
      /** @enum {string} */
      unit: 'days' | 'weeks' | 'months' | 'years';
    };
    MailAccountOutput:
      | {
          /** @constant */
          auth: 'password';
          username: string;
          host: string;
          /** @description 993 for `tls` and 143 for `starttls`, by default. */
          port?: number;
          /**
           * @default tls
           * @enum {string}
           */
          security: 'tls' | 'starttls';
          /** @description To trust in place of the public authorities: the server's own, or its issuer's. */
          certificate?: string;
        }
      | {
          /** @enum {string} */
          auth: 'gmail' | 'outlook';
          username: string;
        };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  signIn: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description The tenant's slug. */
          tenant: string;
          /** Format: email */
          email: string;
          password: string;
          /** @description A code of the authenticator app or a recovery code, if the account has a second factor. */
          code?: string;
          /** @description After `SECOND_FACTOR_SETUP_REQUIRED`. */
          newSecondFactor?: components['schemas']['NewSecondFactor'];
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Session'];
        };
      };
      /** @description `WRONG_CODE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `INVALID_CREDENTIALS` */
      401: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `PASSWORDS_OFF`, `SECOND_FACTOR_REQUIRED`, `SECOND_FACTOR_SETUP_REQUIRED` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  signOut: {
    parameters: {
      query?: {
        /** @description Ends all of the account's sessions. */
        everywhere?: boolean;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getSignInMethods: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SignInMethods'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  beginSingleSignOn: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Send the browser here. It comes back to `/app/sso/callback`. */
            url: string;
            /** @description Keep it in that browser until then. */
            verifier: string;
          };
        };
      };
      /** @description `NOT_CONFIGURED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `SSO_UNAVAILABLE` */
      503: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  finishSingleSignOn: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description The query with which the browser came back. */
          query: string;
          verifier: string;
          /** @description A code of the authenticator app or a recovery code, if the account has a second factor. */
          code?: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Session'];
        };
      };
      /** @description `WRONG_CODE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `SSO_REFUSED`, `SSO_NO_ACCOUNT`, `SECOND_FACTOR_REQUIRED`, `SECOND_FACTOR_RESET` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `NOT_CONFIGURED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `SSO_UNAVAILABLE` */
      503: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  changePassword: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          currentPassword: string;
          /** @description At least 12 characters. */
          newPassword: string;
        };
      };
    };
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `FORBIDDEN`, `PASSWORDS_OFF` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  requestPasswordReset: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description The tenant's slug. */
          tenant: string;
          /** Format: email */
          email: string;
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `PASSWORDS_OFF` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  confirmPasswordReset: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description What follows `#token=` in the mailed link. */
          token: string;
          /** @description At least 12 characters. */
          password: string;
          /** @description A code of the authenticator app or a recovery code, if the account has a second factor. */
          code?: string;
          /** @description After `SECOND_FACTOR_SETUP_REQUIRED`. */
          newSecondFactor?: components['schemas']['NewSecondFactor'];
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Session'];
        };
      };
      /** @description `INVALID_TOKEN`, `WRONG_CODE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `PASSWORDS_OFF`, `SECOND_FACTOR_RESET`, `SECOND_FACTOR_REQUIRED`, `SECOND_FACTOR_SETUP_REQUIRED` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  acceptInvitation: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description What follows `#token=` in the mailed link. */
          token: string;
          /** @description At least 12 characters. */
          password: string;
          /** @description A code of the authenticator app or a recovery code, if the account has a second factor. */
          code?: string;
          /** @description After `SECOND_FACTOR_SETUP_REQUIRED`. */
          newSecondFactor?: components['schemas']['NewSecondFactor'];
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Session'];
        };
      };
      /** @description `INVALID_TOKEN`, `WRONG_CODE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `PASSWORDS_OFF`, `SECOND_FACTOR_RESET`, `SECOND_FACTOR_REQUIRED`, `SECOND_FACTOR_SETUP_REQUIRED` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createSecondFactorSecret: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /**
           * @description What the app calls the account.
           * @default Account
           */
          label?: string;
          /** @description Of a mailed link, whose owner's address is then the label. */
          token?: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            secret: string;
            /** @description An `otpauth://` URI, for a QR code. */
            uri: string;
          };
        };
      };
      /** @description `INVALID_TOKEN` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getSecondFactor: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SecondFactor'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  setSecondFactor: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          password: string;
          /** @description A code of the authenticator app or a recovery code, if the account has a second factor. */
          code?: string;
          newSecondFactor: components['schemas']['NewSecondFactor'];
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Each works once. They are shown only now. */
            recoveryCodes: string[];
          };
        };
      };
      /** @description `WRONG_CODE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FORBIDDEN`, `SECOND_FACTOR_REQUIRED`, `PASSWORDS_OFF` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  renewRecoveryCodes: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          password: string;
          /** @description A code of the authenticator app or a recovery code, if the account has a second factor. */
          code?: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Each works once. They are shown only now. */
            recoveryCodes: string[];
          };
        };
      };
      /** @description `WRONG_CODE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FORBIDDEN`, `SECOND_FACTOR_REQUIRED`, `PASSWORDS_OFF` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  removeSecondFactor: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          password: string;
          /** @description A code of the authenticator app or a recovery code, if the account has a second factor. */
          code?: string;
        };
      };
    };
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `WRONG_CODE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FORBIDDEN`, `SECOND_FACTOR_REQUIRED`, `PASSWORDS_OFF` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listApiKeys: {
    parameters: {
      query?: {
        /** @description Everyone's keys; for admins. */
        all?: boolean;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ApiKey'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createApiKey: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** @default API key */
          name?: string;
          /** Format: date-time */
          expiresAt?: string;
          /** @description `admin` covers the others. Without scopes, a key may do all that its maker may. */
          scopes?: ('read' | 'upload' | 'write' | 'admin')[];
          /** @description The key reaches only the documents in this folder and below it. It cannot have `admin`. */
          folder?: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['NewApiKey'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  revokeApiKey: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        apiKeyId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getLanguage: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Null until you have used the app. */
            language: ('en' | 'de') | null;
            /** @description Whether the app keeps to it whatever the browser's language is. */
            chosen: boolean;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  setLanguage: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Null until you have used the app. */
          language: ('en' | 'de') | null;
          /** @description Whether the app keeps to it whatever the browser's language is. */
          chosen: boolean;
        };
      };
    };
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getMe: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Me'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateMe: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Me'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listMembers: {
    parameters: {
      query?: {
        role?: 'admin' | 'manager' | 'member' | 'reader';
        disabled?: boolean;
        /** @description A part of the name. */
        q?: string;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Member'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  addMember: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** Format: email */
          email: string;
          name: string;
          /** @description Only under `dpq up`. Without it, an invitation is mailed. */
          password?: string;
          /** @enum {string} */
          role: 'admin' | 'manager' | 'member' | 'reader';
          /**
           * @description False sends no mail, for people who sign in through OIDC.
           * @default true
           */
          invite?: boolean;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Member'];
        };
      };
      /** @description `ALREADY_EXISTS` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        memberId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Member'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateMember: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        memberId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          name?: string;
          /** @enum {string} */
          role?: 'admin' | 'manager' | 'member' | 'reader';
          disabled?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Member'];
        };
      };
      /** @description `LAST_ADMIN` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  inviteMember: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** Format: email */
          email: string;
          name: string;
          /** @enum {string} */
          role: 'admin' | 'manager' | 'member' | 'reader';
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Member'];
        };
      };
      /** @description `ALREADY_EXISTS` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  resetSecondFactor: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        memberId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  unbindIdentity: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        memberId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getTenant: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Tenant'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateTenant: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          name?: string;
          settings?: {
            /** @description Reminders fall due by the clocks there. */
            timeZone?: string;
            /**
             * @description Custodial documents are always private.
             * @enum {string}
             */
            defaultVisibility?: 'private' | 'tenant';
            /** @description Such as `application/pdf` or `image/*`; null allows every type. */
            allowedMediaTypes?: string[] | null;
            /** @description A limit below the platform's. */
            maxUploadBytes?: number | null;
            /** @description Whether each attachment of a mail becomes a document of its own. */
            splitMailAttachments?: boolean;
            /** @description Shown to users beside a failure. */
            supportContact?: string | null;
            /** @description Whether people without an account can be given links. Turning it off revokes them all. */
            allowShareLinks?: boolean;
            /** @description Whether a clean document is extracted without waiting for a trigger. */
            autoExtract?: boolean;
            /**
             * @description The engine that is used unless a request names another.
             * @enum {string}
             */
            extractionEngine?: 'local' | 'unstructured_fast' | 'unstructured_hires';
            /** @description Standing consent: documents may go to these outside engines without being asked about. */
            consentedEngines?: ('unstructured_fast' | 'unstructured_hires' | 'gemini' | 'openai')[];
            /** @description The types with only own fields that a standing consent to a language model covers, besides invoices. */
            consentedTypes?: string[];
            /**
             * @description `auto` chooses for each page. A worker that lacks the models of `paddle` uses Tesseract.
             * @enum {string}
             */
            ocrEngine?: 'auto' | 'paddle' | 'tesseract';
            /** @description Tesseract's codes, the most common language first. Each must be installed on the workers. */
            ocrLanguages?: string[];
            /** @description OCR that is less sure flags its document, as does an illegible page. */
            ocrConfidenceThreshold?: number;
            /** @description The names under which the tenant gets its post, besides the tenant's name. */
            ownNames?: string[];
            ownVatIds?: string[];
            ownIbans?: string[];
            ownDomains?: string[];
            /**
             * @description Which uploads of the reviewed types go to review.
             * @enum {string}
             */
            reviewMode?: 'all' | 'doubtful' | 'off';
            /** @description The types of document that are reviewed. */
            reviewTypes?: string[];
            /** @description With `doubtful`, the confidence from which no review is needed. */
            reviewThreshold?: number;
            /** @description The time within which an item should be decided. */
            reviewSlaHours?: number;
            /** @description How long a claim on a review item holds. */
            reviewClaimMinutes?: number;
            /** @description Approve routine invoices without a person. Always off in a custodial tenant. */
            autoApprove?: boolean;
            /** @description Only totals below the amount for their currency are approved. Other currencies are left to people. */
            autoApproveLimits?: {
              currency: string;
              amount: string;
            }[];
            /** @description The share of routine invoices that still go to a person. */
            autoApproveSampleRate?: number;
            /** @description Whether a file that holds several documents is split without asking, if every cut is sure. */
            splitStacks?: boolean;
            /** @description What DPQ sets by itself on a new document when it is sure. Always empty in a custodial tenant. */
            autoFile?: ('folder' | 'tag' | 'docType')[];
            /** @description Whoever signs in with a password needs a second factor. */
            requireSecondFactor?: boolean;
          };
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Tenant'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getUsage: {
    parameters: {
      query?: {
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        groupBy?: 'day' | 'month';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UsageReport'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  exportUsage: {
    parameters: {
      query?: {
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        groupBy?: 'day' | 'month';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': Blob;
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listDocuments: {
    parameters: {
      query?: {
        status?: (
          | 'PENDING_UPLOAD'
          | 'PROCESSING'
          | 'ACTIVE'
          | 'STORED'
          | 'INFECTED'
          | 'PROCESSING_FAILED'
          | 'SUPERSEDED'
          | 'ARCHIVED'
        )[];
        /** @description `all` hides archived documents; `processing` includes those being retried, `failed` does not. */
        view?: 'all' | 'processing' | 'ready' | 'failed';
        /** @description One item for all versions of a document: the current one, or else the newest. */
        series?: boolean;
        externalId?: string;
        /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
        metadata?:
          | {
              [key: string]: unknown;
            }
          | string;
        uploaderId?: string;
        /** @description How it came in. */
        source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
        /** @description The name of the watched folder, mailbox or drive that it came from. */
        sourceName?: string;
        correspondentId?: string;
        docType?: string;
        /** @description Such as `application/pdf`. */
        mediaType?: string;
        /** @description This folder and those below it. */
        folder?: string;
        /** @description It is in no folder. */
        unfiled?: boolean;
        tag?: string;
        /** @description Has all of these tags. */
        tags?: string[] | string;
        /** @description Has at least one of these tags. */
        anyTags?: string[] | string;
        /** @description Has none of these tags. */
        withoutTags?: string[] | string;
        batchId?: string;
        /** @description ACTIVE, and read by an older version of the local engine. */
        outdated?: boolean;
        splitState?: 'suggested' | 'declined' | 'split' | 'failed';
        /** @description The parts of this stack. */
        stackId?: string;
        /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
        group?: string;
        /** @description Uploaded at or after this time. */
        createdFrom?: string;
        /** @description Uploaded before this time. */
        createdBefore?: string;
        /** @description `documentDate` on or after this day. */
        dateFrom?: string;
        /** @description `documentDate` on or before this day. */
        dateTo?: string;
        seller?: string;
        issuedFrom?: string;
        issuedTo?: string;
        dueFrom?: string;
        dueTo?: string;
        totalMin?: string;
        totalMax?: string;
        currency?: string;
        inTotals?: 'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
        field?: {
          [key: string]: string | number | boolean;
        };
        /** @description `none`: has fields and needs no review. */
        reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
        /** @description One of `createdAt`, `title`, `size`, `documentDate`, `correspondent`, `total`, `field.<key>`. A leading `-` reverses it. Documents without the value come last either way, newest first. */
        sort?: string;
        /** @description The keys of fields, for `fieldValues`. */
        fields?: string[];
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ListedDocument'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  uploadDocument: {
    parameters: {
      query?: {
        title?: string;
        folder?: string | null;
        tags?: string[] | string;
        visibility?: 'private' | 'tenant';
        documentDate?: string | null;
        /** @description Your own id for the document, unique in the tenant. */
        externalId?: string;
        /** @description Your own JSON object, of at most 4096 bytes. It may be given as JSON text. */
        metadata?:
          | {
              [key: string]: unknown;
            }
          | string;
        batchId?: string;
        /** @description With `folder`, a file that you have uploaded to another folder becomes a document here too. */
        deduplicate?: 'anywhere' | 'folder';
        priority?: 'priority' | 'standard' | 'bulk';
        /** @description In a custodial tenant, a member must name one. */
        originManagerId?: string;
        /** @description How the file came to the caller. A file of an `archive` is not deduplicated by its bytes. */
        source?: 'upload' | 'watched_folder' | 'archive';
        /** @description Such as the watched folder's name. */
        sourceName?: string;
        /** @description Names this delivery for good. With the same bytes it never makes another document, even after the first is deleted. */
        deliveryId?: string;
        /** @description Which of these every file from this source gets. Rules may change them, and they teach nothing. */
        presets?: ('folder' | 'tags')[];
      };
      header?: {
        /** @description Names a raw body, in percent-encoded UTF-8. */
        'X-Upload-Filename'?: string;
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': {
          /** Format: binary */
          file: Blob;
          title?: string;
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          documentDate?: string | null;
          /** @description Your own id for the document, unique in the tenant. */
          externalId?: string;
          /** @description Your own JSON object, of at most 4096 bytes. It may be given as JSON text. */
          metadata?:
            | {
                [key: string]: unknown;
              }
            | string;
          /** Format: uuid */
          batchId?: string;
          /**
           * @description With `folder`, a file that you have uploaded to another folder becomes a document here too.
           * @enum {string}
           */
          deduplicate?: 'anywhere' | 'folder';
          /** @enum {string} */
          priority?: 'priority' | 'standard' | 'bulk';
          /**
           * Format: uuid
           * @description In a custodial tenant, a member must name one.
           */
          originManagerId?: string;
          /**
           * @description How the file came to the caller. A file of an `archive` is not deduplicated by its bytes.
           * @enum {string}
           */
          source?: 'upload' | 'watched_folder' | 'archive';
          /** @description Such as the watched folder's name. */
          sourceName?: string;
          /** @description Names this delivery for good. With the same bytes it never makes another document, even after the first is deleted. */
          deliveryId?: string;
          /** @description Which of these every file from this source gets. Rules may change them, and they teach nothing. */
          presets?: ('folder' | 'tags')[];
        };
        'application/octet-stream': Blob;
      };
    };
    responses: {
      /** @description The same bytes were uploaded before; this is that document. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadedDocument'];
        };
      };
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadedDocument'];
        };
      };
      /** @description `EMPTY_FILE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUOTA_EXCEEDED` */
      402: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `ALREADY_DELIVERED`, `EXTERNAL_ID_TAKEN` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FILE_TOO_LARGE` */
      413: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FILE_TYPE_NOT_ALLOWED` */
      415: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUEUE_FULL` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listVersions: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Document'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  uploadVersion: {
    parameters: {
      query?: {
        title?: string;
        folder?: string | null;
        tags?: string[] | string;
        visibility?: 'private' | 'tenant';
        documentDate?: string | null;
        /** @description Your own id for the document, unique in the tenant. */
        externalId?: string;
        /** @description Your own JSON object, of at most 4096 bytes. It may be given as JSON text. */
        metadata?:
          | {
              [key: string]: unknown;
            }
          | string;
        batchId?: string;
        /** @description With `folder`, a file that you have uploaded to another folder becomes a document here too. */
        deduplicate?: 'anywhere' | 'folder';
        priority?: 'priority' | 'standard' | 'bulk';
        /** @description How the file came to the caller. A file of an `archive` is not deduplicated by its bytes. */
        source?: 'upload' | 'watched_folder' | 'archive';
        /** @description Such as the watched folder's name. */
        sourceName?: string;
        /** @description Names this delivery for good. With the same bytes it never makes another document, even after the first is deleted. */
        deliveryId?: string;
      };
      header?: {
        /** @description Names a raw body, in percent-encoded UTF-8. */
        'X-Upload-Filename'?: string;
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': {
          /** Format: binary */
          file: Blob;
          title?: string;
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          documentDate?: string | null;
          /** @description Your own id for the document, unique in the tenant. */
          externalId?: string;
          /** @description Your own JSON object, of at most 4096 bytes. It may be given as JSON text. */
          metadata?:
            | {
                [key: string]: unknown;
              }
            | string;
          /** Format: uuid */
          batchId?: string;
          /**
           * @description With `folder`, a file that you have uploaded to another folder becomes a document here too.
           * @enum {string}
           */
          deduplicate?: 'anywhere' | 'folder';
          /** @enum {string} */
          priority?: 'priority' | 'standard' | 'bulk';
          /**
           * @description How the file came to the caller. A file of an `archive` is not deduplicated by its bytes.
           * @enum {string}
           */
          source?: 'upload' | 'watched_folder' | 'archive';
          /** @description Such as the watched folder's name. */
          sourceName?: string;
          /** @description Names this delivery for good. With the same bytes it never makes another document, even after the first is deleted. */
          deliveryId?: string;
        };
        'application/octet-stream': Blob;
      };
    };
    responses: {
      /** @description The same bytes were uploaded before; this is that document. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadedDocument'];
        };
      };
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadedDocument'];
        };
      };
      /** @description `EMPTY_FILE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUOTA_EXCEEDED` */
      402: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `INVALID_TRANSITION`, `ALREADY_DELIVERED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FILE_TOO_LARGE` */
      413: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FILE_TYPE_NOT_ALLOWED` */
      415: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUEUE_FULL` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listDocumentsRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          status?: (
            | 'PENDING_UPLOAD'
            | 'PROCESSING'
            | 'ACTIVE'
            | 'STORED'
            | 'INFECTED'
            | 'PROCESSING_FAILED'
            | 'SUPERSEDED'
            | 'ARCHIVED'
          )[];
          /**
           * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
           * @enum {string}
           */
          view?: 'all' | 'processing' | 'ready' | 'failed';
          /** @description One item for all versions of a document: the current one, or else the newest. */
          series?: boolean;
          externalId?: string;
          /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
          metadata?:
            | {
                [key: string]: unknown;
              }
            | string;
          /** Format: uuid */
          uploaderId?: string;
          /**
           * @description How it came in.
           * @enum {string}
           */
          source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
          /** @description The name of the watched folder, mailbox or drive that it came from. */
          sourceName?: string;
          /** Format: uuid */
          correspondentId?: string;
          docType?: string;
          /** @description Such as `application/pdf`. */
          mediaType?: string;
          /** @description This folder and those below it. */
          folder?: string;
          /** @description It is in no folder. */
          unfiled?: boolean;
          tag?: string;
          /** @description Has all of these tags. */
          tags?: string[] | string;
          /** @description Has at least one of these tags. */
          anyTags?: string[] | string;
          /** @description Has none of these tags. */
          withoutTags?: string[] | string;
          /** Format: uuid */
          batchId?: string;
          /** @description ACTIVE, and read by an older version of the local engine. */
          outdated?: boolean;
          /** @enum {string} */
          splitState?: 'suggested' | 'declined' | 'split' | 'failed';
          /**
           * Format: uuid
           * @description The parts of this stack.
           */
          stackId?: string;
          /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
          group?: string;
          /** @description Uploaded at or after this time. */
          createdFrom?: string;
          /** @description Uploaded before this time. */
          createdBefore?: string;
          /**
           * Format: date
           * @description `documentDate` on or after this day.
           */
          dateFrom?: string;
          /**
           * Format: date
           * @description `documentDate` on or before this day.
           */
          dateTo?: string;
          /** @description Part of the seller's name, in any case. */
          seller?: string;
          /**
           * Format: date
           * @description The invoice is dated on or after this day.
           */
          issuedFrom?: string;
          /**
           * Format: date
           * @description The invoice is dated on or before this day.
           */
          issuedTo?: string;
          /**
           * Format: date
           * @description Due on or after this day.
           */
          dueFrom?: string;
          /**
           * Format: date
           * @description Due on or before this day.
           */
          dueTo?: string;
          /** @description A total of at least this. */
          totalMin?: string;
          /** @description A total of at most this. */
          totalMax?: string;
          currency?: string;
          /**
           * @description It counts in totals, or is left out for this reason.
           * @enum {string}
           */
          inTotals?: 'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
          /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
          field?: {
            [key: string]: string | number | boolean;
          };
          /**
           * @description `none`: has fields and needs no review.
           * @enum {string}
           */
          reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
          /** @description One of `createdAt`, `title`, `size`, `documentDate`, `correspondent`, `total`, `field.<key>`. A leading `-` reverses it. Documents without the value come last either way, newest first. */
          sort?: string;
          /** @description The keys of fields, for `fieldValues`. */
          fields?: string[];
          /** @description The `nextCursor` of the page before. */
          cursor?: string;
          /**
           * @description Most items in the page.
           * @default 50
           */
          limit?: number;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            data: {
              items: components['schemas']['ListedDocument'][];
              /** @description Gets the next page; null on the last. */
              nextCursor: string | null;
            };
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  countDocuments: {
    parameters: {
      query?: {
        status?: (
          | 'PENDING_UPLOAD'
          | 'PROCESSING'
          | 'ACTIVE'
          | 'STORED'
          | 'INFECTED'
          | 'PROCESSING_FAILED'
          | 'SUPERSEDED'
          | 'ARCHIVED'
        )[];
        /** @description `all` hides archived documents; `processing` includes those being retried, `failed` does not. */
        view?: 'all' | 'processing' | 'ready' | 'failed';
        /** @description One item for all versions of a document: the current one, or else the newest. */
        series?: boolean;
        externalId?: string;
        /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
        metadata?:
          | {
              [key: string]: unknown;
            }
          | string;
        uploaderId?: string;
        /** @description How it came in. */
        source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
        /** @description The name of the watched folder, mailbox or drive that it came from. */
        sourceName?: string;
        correspondentId?: string;
        docType?: string;
        /** @description Such as `application/pdf`. */
        mediaType?: string;
        /** @description This folder and those below it. */
        folder?: string;
        /** @description It is in no folder. */
        unfiled?: boolean;
        tag?: string;
        /** @description Has all of these tags. */
        tags?: string[] | string;
        /** @description Has at least one of these tags. */
        anyTags?: string[] | string;
        /** @description Has none of these tags. */
        withoutTags?: string[] | string;
        batchId?: string;
        /** @description ACTIVE, and read by an older version of the local engine. */
        outdated?: boolean;
        splitState?: 'suggested' | 'declined' | 'split' | 'failed';
        /** @description The parts of this stack. */
        stackId?: string;
        /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
        group?: string;
        /** @description Uploaded at or after this time. */
        createdFrom?: string;
        /** @description Uploaded before this time. */
        createdBefore?: string;
        /** @description `documentDate` on or after this day. */
        dateFrom?: string;
        /** @description `documentDate` on or before this day. */
        dateTo?: string;
        seller?: string;
        issuedFrom?: string;
        issuedTo?: string;
        dueFrom?: string;
        dueTo?: string;
        totalMin?: string;
        totalMax?: string;
        currency?: string;
        inTotals?: 'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
        field?: {
          [key: string]: string | number | boolean;
        };
        /** @description `none`: has fields and needs no review. */
        reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            count: number;
            /** @description False if counting stopped at 10000, and there are more. */
            exact: boolean;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getDocument: {
    parameters: {
      query?: {
        /** @description Seconds to hold the reply while it is pending, processing, retrying or being reprocessed. */
        wait?: number;
        /** @description With `enriched`, `wait` also holds the reply while `enrichment` is pending. */
        until?: 'processed' | 'enriched';
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteDocument: {
    parameters: {
      query?: {
        /** @description Takes all its versions. */
        series?: boolean;
        /** @description Erases it now, also from the bin, with all that was derived and learned from it. */
        permanent?: boolean;
      };
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description It was erased, or its bytes had not arrived. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `INVALID_TRANSITION`, `RETAINED`, `LEGAL_HOLD` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateDocument: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
        /** @description The document's `etag` as you saw it. If its metadata has been edited since, the answer is 412. */
        'If-Match'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          title?: string;
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          documentDate?: string | null;
          /** @description Null hands it back to the classifier. */
          docType?: string | null;
          /** @description Null says that it has none. */
          correspondentId?: string | null;
          /** @description Takes back what has been set, so that reading, learning and rules may set it again. */
          reset?: ('correspondent' | 'documentDate' | 'folder' | 'title')[];
          /** @description Unlike `tags`, this keeps what others have added meanwhile. */
          addTags?: string[] | string;
          removeTags?: string[] | string;
          /** @description In place of `correspondentId`: the correspondent with this name, which is created if there is none. */
          correspondentName?: string;
          /** @description Your own id for the document. Null removes it. */
          externalId?: string | null;
          /** @description Replaces the whole object. */
          metadata?:
            | (
                | {
                    [key: string]: unknown;
                  }
                | string
              )
            | null;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description `INVALID_TRANSITION`, `EXTERNAL_ID_TAKEN` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `PRECONDITION_FAILED` */
      412: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getDocumentRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** Format: uuid */
          documentId: string;
          /**
           * @description Seconds to hold the reply while it is pending, processing, retrying or being reprocessed.
           * @default 0
           */
          wait?: number;
          /**
           * @description With `enriched`, `wait` also holds the reply while `enrichment` is pending.
           * @default processed
           * @enum {string}
           */
          until?: 'processed' | 'enriched';
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            data: components['schemas']['Document'];
          };
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  downloadDocument: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/octet-stream': Blob;
        };
      };
      /** @description `NOT_SCANNED`, `DOCUMENT_DAMAGED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  repairDocument: {
    parameters: {
      query?: never;
      header?: {
        /** @description Names a raw body, in percent-encoded UTF-8. */
        'X-Upload-Filename'?: string;
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': {
          /** Format: binary */
          file: Blob;
        };
        'application/octet-stream': Blob;
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description `CONFLICT`, `INVALID_TRANSITION`, `WRONG_FILE` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listDocumentEvents: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
        order?: 'asc' | 'desc';
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['TimelineEvent'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getDocumentProcessing: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentProcessing'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  restoreDocument: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  cancelDocument: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description Its bytes had not arrived, so it was removed. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  cancelDocumentRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** Format: uuid */
          documentId: string;
          idempotencyKey?: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            data: components['schemas']['Document'];
          };
        };
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  enrichDocument: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description `INVALID_TRANSITION`, `RUN_IN_PROGRESS` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listNotes: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Note'][];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  addNote: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          text: string;
          /** @description Of an imported note: who wrote it elsewhere and when, as its importer says. */
          origin?: {
            author: string | null;
            writtenAt: string & (unknown & unknown);
          };
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Note'];
        };
      };
      /** @description `INVALID_TRANSITION`, `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteNote: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
        noteId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `LEGAL_HOLD` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateNote: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
        noteId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          text: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Note'];
        };
      };
      /** @description `LEGAL_HOLD` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listFolders: {
    parameters: {
      query?: {
        /** @description A part of the name, in any case. */
        q?: string;
        limit?: number;
        /** @description Only the folders directly in this one, for a tree. `/` is the top. */
        parent?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: {
              name: string;
              /** @description Documents that you may read. */
              count: number;
              /** @description Given with `parent`. */
              hasSubfolders?: boolean;
            }[];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listTags: {
    parameters: {
      query?: {
        /** @description A part of the name, in any case. */
        q?: string;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: {
              name: string;
              /** @description Documents that you may read. */
              count: number;
            }[];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  renameFolder: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          from: string;
          to: string;
          /**
           * @description Without it, a name that is in use is refused.
           * @default false
           */
          merge?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description How many were changed. */
            documents: number;
          };
        };
      };
      /** @description `NOT_FOUND` */
      404: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  renameTag: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          from: string;
          to: string;
          /**
           * @description Without it, a name that is in use is refused.
           * @default false
           */
          merge?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description How many were changed. */
            documents: number;
          };
        };
      };
      /** @description `NOT_FOUND` */
      404: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listViews: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['View'][];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createView: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
          filter: {
            status?: (
              | 'PENDING_UPLOAD'
              | 'PROCESSING'
              | 'ACTIVE'
              | 'STORED'
              | 'INFECTED'
              | 'PROCESSING_FAILED'
              | 'SUPERSEDED'
              | 'ARCHIVED'
            )[];
            /**
             * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
             * @enum {string}
             */
            view?: 'all' | 'processing' | 'ready' | 'failed';
            /** @description One item for all versions of a document: the current one, or else the newest. */
            series?: boolean;
            externalId?: string;
            /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
            metadata?:
              | {
                  [key: string]: unknown;
                }
              | string;
            /** Format: uuid */
            uploaderId?: string;
            /**
             * @description How it came in.
             * @enum {string}
             */
            source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
            /** @description The name of the watched folder, mailbox or drive that it came from. */
            sourceName?: string;
            /** Format: uuid */
            correspondentId?: string;
            docType?: string;
            /** @description Such as `application/pdf`. */
            mediaType?: string;
            /** @description This folder and those below it. */
            folder?: string;
            /** @description It is in no folder. */
            unfiled?: boolean;
            tag?: string;
            /** @description Has all of these tags. */
            tags?: string[] | string;
            /** @description Has at least one of these tags. */
            anyTags?: string[] | string;
            /** @description Has none of these tags. */
            withoutTags?: string[] | string;
            /** Format: uuid */
            batchId?: string;
            /** @description ACTIVE, and read by an older version of the local engine. */
            outdated?: boolean;
            /** @enum {string} */
            splitState?: 'suggested' | 'declined' | 'split' | 'failed';
            /**
             * Format: uuid
             * @description The parts of this stack.
             */
            stackId?: string;
            /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
            group?: string;
            /** @description Uploaded at or after this time. */
            createdFrom?: string;
            /** @description Uploaded before this time. */
            createdBefore?: string;
            /**
             * Format: date
             * @description `documentDate` on or after this day.
             */
            dateFrom?: string;
            /**
             * Format: date
             * @description `documentDate` on or before this day.
             */
            dateTo?: string;
            /** @description Part of the seller's name, in any case. */
            seller?: string;
            /**
             * Format: date
             * @description The invoice is dated on or after this day.
             */
            issuedFrom?: string;
            /**
             * Format: date
             * @description The invoice is dated on or before this day.
             */
            issuedTo?: string;
            /**
             * Format: date
             * @description Due on or after this day.
             */
            dueFrom?: string;
            /**
             * Format: date
             * @description Due on or before this day.
             */
            dueTo?: string;
            /** @description A total of at least this. */
            totalMin?: string;
            /** @description A total of at most this. */
            totalMax?: string;
            currency?: string;
            /**
             * @description It counts in totals, or is left out for this reason.
             * @enum {string}
             */
            inTotals?:
              'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
            /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
            field?: {
              [key: string]: string | number | boolean;
            };
            /**
             * @description `none`: has fields and needs no review.
             * @enum {string}
             */
            reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
          };
          sort?: string | null;
          /** @description For the app. */
          columns?: string[] | null;
          /** @description Every member sees it, with the documents that they may read. */
          shared?: boolean;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['View'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteView: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        viewId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateView: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        viewId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          name?: string;
          filter?: {
            status?: (
              | 'PENDING_UPLOAD'
              | 'PROCESSING'
              | 'ACTIVE'
              | 'STORED'
              | 'INFECTED'
              | 'PROCESSING_FAILED'
              | 'SUPERSEDED'
              | 'ARCHIVED'
            )[];
            /**
             * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
             * @enum {string}
             */
            view?: 'all' | 'processing' | 'ready' | 'failed';
            /** @description One item for all versions of a document: the current one, or else the newest. */
            series?: boolean;
            externalId?: string;
            /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
            metadata?:
              | {
                  [key: string]: unknown;
                }
              | string;
            /** Format: uuid */
            uploaderId?: string;
            /**
             * @description How it came in.
             * @enum {string}
             */
            source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
            /** @description The name of the watched folder, mailbox or drive that it came from. */
            sourceName?: string;
            /** Format: uuid */
            correspondentId?: string;
            docType?: string;
            /** @description Such as `application/pdf`. */
            mediaType?: string;
            /** @description This folder and those below it. */
            folder?: string;
            /** @description It is in no folder. */
            unfiled?: boolean;
            tag?: string;
            /** @description Has all of these tags. */
            tags?: string[] | string;
            /** @description Has at least one of these tags. */
            anyTags?: string[] | string;
            /** @description Has none of these tags. */
            withoutTags?: string[] | string;
            /** Format: uuid */
            batchId?: string;
            /** @description ACTIVE, and read by an older version of the local engine. */
            outdated?: boolean;
            /** @enum {string} */
            splitState?: 'suggested' | 'declined' | 'split' | 'failed';
            /**
             * Format: uuid
             * @description The parts of this stack.
             */
            stackId?: string;
            /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
            group?: string;
            /** @description Uploaded at or after this time. */
            createdFrom?: string;
            /** @description Uploaded before this time. */
            createdBefore?: string;
            /**
             * Format: date
             * @description `documentDate` on or after this day.
             */
            dateFrom?: string;
            /**
             * Format: date
             * @description `documentDate` on or before this day.
             */
            dateTo?: string;
            /** @description Part of the seller's name, in any case. */
            seller?: string;
            /**
             * Format: date
             * @description The invoice is dated on or after this day.
             */
            issuedFrom?: string;
            /**
             * Format: date
             * @description The invoice is dated on or before this day.
             */
            issuedTo?: string;
            /**
             * Format: date
             * @description Due on or after this day.
             */
            dueFrom?: string;
            /**
             * Format: date
             * @description Due on or before this day.
             */
            dueTo?: string;
            /** @description A total of at least this. */
            totalMin?: string;
            /** @description A total of at most this. */
            totalMax?: string;
            currency?: string;
            /**
             * @description It counts in totals, or is left out for this reason.
             * @enum {string}
             */
            inTotals?:
              'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
            /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
            field?: {
              [key: string]: string | number | boolean;
            };
            /**
             * @description `none`: has fields and needs no review.
             * @enum {string}
             */
            reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
          };
          sort?: string | null;
          /** @description For the app. */
          columns?: string[] | null;
          /** @description Every member sees it, with the documents that they may read. */
          shared?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['View'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createUpload: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          title?: string;
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          documentDate?: string | null;
          /** @description Your own id for the document, unique in the tenant. */
          externalId?: string;
          /** @description Your own JSON object, of at most 4096 bytes. It may be given as JSON text. */
          metadata?:
            | {
                [key: string]: unknown;
              }
            | string;
          /** Format: uuid */
          batchId?: string;
          /**
           * @description With `folder`, a file that you have uploaded to another folder becomes a document here too.
           * @enum {string}
           */
          deduplicate?: 'anywhere' | 'folder';
          /** @enum {string} */
          priority?: 'priority' | 'standard' | 'bulk';
          /**
           * Format: uuid
           * @description In a custodial tenant, a member must name one.
           */
          originManagerId?: string;
          fileName: string;
          /**
           * Format: uuid
           * @description Makes the file a new version of this document.
           */
          versionOf?: string;
          /** @description The URL takes exactly this many bytes. */
          size: number;
          /** @description Has a forbidden type refused now. The content decides in the end. */
          mediaType?: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadTicket'];
        };
      };
      /** @description `EMPTY_FILE` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUOTA_EXCEEDED` */
      402: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `BATCH_CLOSED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FILE_TOO_LARGE` */
      413: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FILE_TYPE_NOT_ALLOWED` */
      415: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUEUE_FULL` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  renewUpload: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        uploadId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadTicket'];
        };
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUEUE_FULL` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  finalizeUpload: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        uploadId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The same bytes were uploaded before; this is that document. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadedDocument'];
        };
      };
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadedDocument'];
        };
      };
      /** @description `UPLOAD_INCOMPLETE`, `EXTERNAL_ID_TAKEN` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `FILE_TYPE_NOT_ALLOWED` */
      415: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUEUE_FULL` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteUpload: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        uploadId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createUploadToken: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** @default 900 */
          expiresInSeconds?: number;
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          /** @description Your own id for the document, unique in the tenant. */
          externalId?: string;
          /** @description Your own JSON object, of at most 4096 bytes. It may be given as JSON text. */
          metadata?:
            | {
                [key: string]: unknown;
              }
            | string;
          /**
           * Format: uuid
           * @description In a custodial tenant, a member must name one.
           */
          originManagerId?: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UploadToken'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listBatches: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Batch'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createBatch: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          name?: string;
          /** @description Its documents get no review items. For managers and admins. */
          skipReview?: boolean;
          /** @description Sends only `batch.finished` and `document.infected`. */
          skipWebhooks?: boolean;
          /** @description The files that are to come. Those that do not are reported as `missing`, and the batch is abandoned after 15 idle minutes. */
          fileNames?: string[];
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createReprocessBatch: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          name?: string;
          /** @description Its documents get no review items. For managers and admins. */
          skipReview?: boolean;
          /** @description Sends only `batch.finished` and `document.infected`. */
          skipWebhooks?: boolean;
          documentIds?: string[];
          filter?: {
            status?: (
              | 'PENDING_UPLOAD'
              | 'PROCESSING'
              | 'ACTIVE'
              | 'STORED'
              | 'INFECTED'
              | 'PROCESSING_FAILED'
              | 'SUPERSEDED'
              | 'ARCHIVED'
            )[];
            /**
             * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
             * @enum {string}
             */
            view?: 'all' | 'processing' | 'ready' | 'failed';
            /** @description One item for all versions of a document: the current one, or else the newest. */
            series?: boolean;
            externalId?: string;
            /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
            metadata?:
              | {
                  [key: string]: unknown;
                }
              | string;
            /** Format: uuid */
            uploaderId?: string;
            /**
             * @description How it came in.
             * @enum {string}
             */
            source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
            /** @description The name of the watched folder, mailbox or drive that it came from. */
            sourceName?: string;
            /** Format: uuid */
            correspondentId?: string;
            docType?: string;
            /** @description Such as `application/pdf`. */
            mediaType?: string;
            /** @description This folder and those below it. */
            folder?: string;
            /** @description It is in no folder. */
            unfiled?: boolean;
            tag?: string;
            /** @description Has all of these tags. */
            tags?: string[] | string;
            /** @description Has at least one of these tags. */
            anyTags?: string[] | string;
            /** @description Has none of these tags. */
            withoutTags?: string[] | string;
            /** Format: uuid */
            batchId?: string;
            /** @description ACTIVE, and read by an older version of the local engine. */
            outdated?: boolean;
            /** @enum {string} */
            splitState?: 'suggested' | 'declined' | 'split' | 'failed';
            /**
             * Format: uuid
             * @description The parts of this stack.
             */
            stackId?: string;
            /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
            group?: string;
            /** @description Uploaded at or after this time. */
            createdFrom?: string;
            /** @description Uploaded before this time. */
            createdBefore?: string;
            /**
             * Format: date
             * @description `documentDate` on or after this day.
             */
            dateFrom?: string;
            /**
             * Format: date
             * @description `documentDate` on or before this day.
             */
            dateTo?: string;
            /** @description Part of the seller's name, in any case. */
            seller?: string;
            /**
             * Format: date
             * @description The invoice is dated on or after this day.
             */
            issuedFrom?: string;
            /**
             * Format: date
             * @description The invoice is dated on or before this day.
             */
            issuedTo?: string;
            /**
             * Format: date
             * @description Due on or after this day.
             */
            dueFrom?: string;
            /**
             * Format: date
             * @description Due on or before this day.
             */
            dueTo?: string;
            /** @description A total of at least this. */
            totalMin?: string;
            /** @description A total of at most this. */
            totalMax?: string;
            currency?: string;
            /**
             * @description It counts in totals, or is left out for this reason.
             * @enum {string}
             */
            inTotals?:
              'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
            /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
            field?: {
              [key: string]: string | number | boolean;
            };
            /**
             * @description `none`: has fields and needs no review.
             * @enum {string}
             */
            reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
          };
          /** @description Takes only this many of the newest that `filter` selects. */
          limit?: number;
          /** @description Keeps the text, and only works out type and fields again. */
          enrichmentOnly?: boolean;
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createEditBatch: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          documentIds?: string[];
          filter?: {
            status?: (
              | 'PENDING_UPLOAD'
              | 'PROCESSING'
              | 'ACTIVE'
              | 'STORED'
              | 'INFECTED'
              | 'PROCESSING_FAILED'
              | 'SUPERSEDED'
              | 'ARCHIVED'
            )[];
            /**
             * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
             * @enum {string}
             */
            view?: 'all' | 'processing' | 'ready' | 'failed';
            /** @description One item for all versions of a document: the current one, or else the newest. */
            series?: boolean;
            externalId?: string;
            /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
            metadata?:
              | {
                  [key: string]: unknown;
                }
              | string;
            /** Format: uuid */
            uploaderId?: string;
            /**
             * @description How it came in.
             * @enum {string}
             */
            source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
            /** @description The name of the watched folder, mailbox or drive that it came from. */
            sourceName?: string;
            /** Format: uuid */
            correspondentId?: string;
            docType?: string;
            /** @description Such as `application/pdf`. */
            mediaType?: string;
            /** @description This folder and those below it. */
            folder?: string;
            /** @description It is in no folder. */
            unfiled?: boolean;
            tag?: string;
            /** @description Has all of these tags. */
            tags?: string[] | string;
            /** @description Has at least one of these tags. */
            anyTags?: string[] | string;
            /** @description Has none of these tags. */
            withoutTags?: string[] | string;
            /** Format: uuid */
            batchId?: string;
            /** @description ACTIVE, and read by an older version of the local engine. */
            outdated?: boolean;
            /** @enum {string} */
            splitState?: 'suggested' | 'declined' | 'split' | 'failed';
            /**
             * Format: uuid
             * @description The parts of this stack.
             */
            stackId?: string;
            /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
            group?: string;
            /** @description Uploaded at or after this time. */
            createdFrom?: string;
            /** @description Uploaded before this time. */
            createdBefore?: string;
            /**
             * Format: date
             * @description `documentDate` on or after this day.
             */
            dateFrom?: string;
            /**
             * Format: date
             * @description `documentDate` on or before this day.
             */
            dateTo?: string;
            /** @description Part of the seller's name, in any case. */
            seller?: string;
            /**
             * Format: date
             * @description The invoice is dated on or after this day.
             */
            issuedFrom?: string;
            /**
             * Format: date
             * @description The invoice is dated on or before this day.
             */
            issuedTo?: string;
            /**
             * Format: date
             * @description Due on or after this day.
             */
            dueFrom?: string;
            /**
             * Format: date
             * @description Due on or before this day.
             */
            dueTo?: string;
            /** @description A total of at least this. */
            totalMin?: string;
            /** @description A total of at most this. */
            totalMax?: string;
            currency?: string;
            /**
             * @description It counts in totals, or is left out for this reason.
             * @enum {string}
             */
            inTotals?:
              'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
            /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
            field?: {
              [key: string]: string | number | boolean;
            };
            /**
             * @description `none`: has fields and needs no review.
             * @enum {string}
             */
            reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
          };
          /** @description Takes only this many of the newest that `filter` selects. */
          limit?: number;
          name?: string;
          changes: {
            /** @description Unlike `tags`, this keeps what others have added meanwhile. */
            addTags?: string[] | string;
            removeTags?: string[] | string;
            /** @description Null hands it back to the classifier. */
            docType?: string | null;
            /** @description Null says that it has none. */
            correspondentId?: string | null;
            /** @description In place of `correspondentId`: the correspondent with this name, which is created if there is none. */
            correspondentName?: string;
            /** @description Null takes them out of their folders. An empty name is refused. */
            folder?: string | null;
          };
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  undoBatch: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        batchId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getBatch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        batchId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listBatchItems: {
    parameters: {
      query?: {
        outcome?:
          | 'pending'
          | 'processed'
          | 'stored'
          | 'duplicate'
          | 'failed'
          | 'infected'
          | 'cancelled'
          | 'skipped'
          | 'removed'
          | 'refused'
          | 'missing';
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        batchId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['BatchItem'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  abandonBatch: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        batchId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  closeBatch: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        batchId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listExtractions: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Extraction'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  startExtraction: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /**
           * @description By default, the tenant's `extractionEngine`.
           * @enum {string}
           */
          engine?: 'local' | 'unstructured_fast' | 'unstructured_hires';
          /**
           * @description Agrees that the document leaves the system for this run.
           * @default false
           */
          consent?: boolean;
          /** @description Opens a locked PDF. It is erased after the scan. */
          password?: string;
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description `QUOTA_EXCEEDED` */
      402: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `CONSENT_REQUIRED`, `NOT_CONFIGURED`, `RUN_IN_PROGRESS`, `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUEUE_FULL` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  estimateExtraction: {
    parameters: {
      query?: {
        /** @description By default, the tenant's `extractionEngine`. */
        engine?: 'local' | 'unstructured_fast' | 'unstructured_hires';
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ExtractionEstimate'];
        };
      };
      /** @description `NOT_CONFIGURED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getElements: {
    parameters: {
      query?: {
        /** @description An earlier run; by default the one that serves. */
        extractionId?: string;
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': Blob;
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getThumbnail: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'image/jpeg': Blob;
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getPagePreview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
        page: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'image/jpeg': Blob;
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `UNAVAILABLE` */
      503: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getPageWords: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
        page: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description In reading order. */
            lines: components['schemas']['TextLine'][];
          };
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getSearchablePdf: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/pdf': Blob;
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY`, `DOCUMENT_DAMAGED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `UNAVAILABLE` */
      503: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  searchDocuments: {
    parameters: {
      query: {
        /** @description Words, `"a phrase"`, `AND`, `OR`, `NOT` or `-`, parentheses, `prefix*`, `*part*`, and the filters `type:`, `tag:`, `folder:`, `from:` and `date:`; at most 500 characters. */
        q: string;
        externalId?: string;
        /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
        metadata?:
          | {
              [key: string]: unknown;
            }
          | string;
        uploaderId?: string;
        /** @description How it came in. */
        source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
        /** @description The name of the watched folder, mailbox or drive that it came from. */
        sourceName?: string;
        correspondentId?: string;
        docType?: string;
        /** @description Such as `application/pdf`. */
        mediaType?: string;
        /** @description This folder and those below it. */
        folder?: string;
        /** @description It is in no folder. */
        unfiled?: boolean;
        tag?: string;
        /** @description Has all of these tags. */
        tags?: string[] | string;
        /** @description Has at least one of these tags. */
        anyTags?: string[] | string;
        /** @description Has none of these tags. */
        withoutTags?: string[] | string;
        batchId?: string;
        /** @description ACTIVE, and read by an older version of the local engine. */
        outdated?: boolean;
        splitState?: 'suggested' | 'declined' | 'split' | 'failed';
        /** @description The parts of this stack. */
        stackId?: string;
        /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
        group?: string;
        /** @description Uploaded at or after this time. */
        createdFrom?: string;
        /** @description Uploaded before this time. */
        createdBefore?: string;
        /** @description `documentDate` on or after this day. */
        dateFrom?: string;
        /** @description `documentDate` on or before this day. */
        dateTo?: string;
        seller?: string;
        issuedFrom?: string;
        issuedTo?: string;
        dueFrom?: string;
        dueTo?: string;
        totalMin?: string;
        totalMax?: string;
        currency?: string;
        inTotals?: 'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
        field?: {
          [key: string]: string | number | boolean;
        };
        /** @description `none`: has fields and needs no review. */
        reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
        /** @description One of `createdAt`, `title`, `size`, `documentDate`, `correspondent`, `total`, `field.<key>`. A leading `-` reverses it. Documents without the value come last either way, newest first. */
        sort?: string;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['SearchHit'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
            /** @description How many documents were ranked, at most 500. */
            total: number;
            /** @description More than 500 match, and the newest were ranked. */
            truncated: boolean;
            /** @description The search stopped after 5000 documents with its words, or 50000 of their chunks. After the last hit, `nextCursor` goes on with older ones. */
            incomplete: boolean;
            /** @description Nothing matched as typed; the hits match with one typo. */
            typoTolerated: boolean;
          };
        };
      };
      /** @description `QUERY_TOO_LONG` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUERY_TOO_SLOW` */
      422: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  completeQuery: {
    parameters: {
      query: {
        /** @description A query, as far as it has been typed. */
        q: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description At most 8. */
            items: {
              /** @enum {string} */
              kind: 'word' | 'type' | 'tag' | 'folder' | 'from';
              /** @description The word, or the value of the filter. */
              value: string;
              /** @description The whole query, ending in that value. */
              query: string;
            }[];
          };
        };
      };
      /** @description `QUERY_TOO_SLOW` */
      422: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getDocumentText: {
    parameters: {
      query?: {
        /** @description `markdown` has headings, lists and pipe tables. */
        format?: 'text' | 'markdown';
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/plain': Blob;
          'text/markdown': Blob;
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listDocumentChunks: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
        /** @description The most characters in a chunk, its overlap included. */
        size?: number;
        /** @description The most characters that a chunk repeats of the one before it: up to half of `size`. */
        overlap?: number;
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Chunk'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listPageBlocks: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        documentId: string;
        page: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Block'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getExcerpt: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            blocks: components['schemas']['Block'][];
          };
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getClassification: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Classification'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listAttachments: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            attachments: {
              position: number;
              /** @description Null if it was refused, is gone, or is not for you to read. */
              documentId: string | null;
              fileName: string | null;
              refusal: string | null;
              refusalCode: string | null;
            }[];
            mails: {
              /** Format: uuid */
              documentId: string;
              fileName: string;
            }[];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listDocumentTypes: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['DocumentType'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  putDocumentType: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description Such as `delivery_note`. */
        key: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
          /** @description Suggested for such documents, followed by the year. */
          folder?: string | null;
          /** @description Whether invoice fields are extracted from them. */
          hasFields?: boolean;
          /** @description Replaces its own fields. Left out, they stay. */
          fields?: {
            key: string;
            name: string;
            /** @enum {string} */
            type: 'text' | 'number' | 'money' | 'date' | 'boolean' | 'choice';
            /**
             * @description What documents call it, besides its name.
             * @default []
             */
            labels?: string[];
            /**
             * @description The values of a `choice`.
             * @default []
             */
            options?: string[];
            /**
             * @description A document without it has a confidence of 0.
             * @default false
             */
            required?: boolean;
          }[];
          /** @description Whether such documents go to review. Left out, that stays. */
          review?: boolean;
          /**
           * @description Agrees to lose the values of fields that are removed or get another type.
           * @default false
           */
          discardValues?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentType'];
        };
      };
      /** @description `CONFLICT`, `FIELD_IN_USE`, `LEGAL_HOLD` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteDocumentType: {
    parameters: {
      query?: {
        /** @description Agrees to lose the values of fields that are removed or get another type. */
        discardValues?: boolean;
      };
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description Such as `delivery_note`. */
        key: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `CONFLICT`, `FIELD_IN_USE`, `LEGAL_HOLD` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  countLosses: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description Such as `delivery_note`. */
        key: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          fields: {
            key: string;
            name: string;
            /** @enum {string} */
            type: 'text' | 'number' | 'money' | 'date' | 'boolean' | 'choice';
            /**
             * @description What documents call it, besides its name.
             * @default []
             */
            labels?: string[];
            /**
             * @description The values of a `choice`.
             * @default []
             */
            options?: string[];
            /**
             * @description A document without it has a confidence of 0.
             * @default false
             */
            required?: boolean;
          }[];
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['FieldLoss'][];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listFieldSets: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['FieldSet'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listClassificationRules: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ClassificationRule'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createClassificationRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          docType: string;
          /** @description Whole words, in any case. A `*` at either end matches part of a word. */
          phrases: string[];
          /**
           * @default any
           * @enum {string}
           */
          match?: 'any' | 'all';
          /** @default [] */
          excludedPhrases?: string[];
          /**
           * @default text
           * @enum {string}
           */
          searchIn?: 'text' | 'fileName';
          /**
           * @description Suggested in place of the type's folder.
           * @default null
           */
          folder?: string | null;
          /**
           * @description The lowest is tried first; of equals, the oldest.
           * @default 100
           */
          position?: number;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ClassificationRule'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  replaceClassificationRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        ruleId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          docType: string;
          /** @description Whole words, in any case. A `*` at either end matches part of a word. */
          phrases: string[];
          /**
           * @default any
           * @enum {string}
           */
          match?: 'any' | 'all';
          /** @default [] */
          excludedPhrases?: string[];
          /**
           * @default text
           * @enum {string}
           */
          searchIn?: 'text' | 'fileName';
          /**
           * @description Suggested in place of the type's folder.
           * @default null
           */
          folder?: string | null;
          /**
           * @description The lowest is tried first; of equals, the oldest.
           * @default 100
           */
          position?: number;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ClassificationRule'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteClassificationRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        ruleId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getFields: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Invoice'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteFields: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
        /** @description The ETag of the fields as you saw them. If they have changed since, the answer is 412. */
        'If-Match'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `INVALID_TRANSITION`, `LEGAL_HOLD` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `PRECONDITION_FAILED` */
      412: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  correctFields: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
        /** @description The ETag of the fields as you saw them. If they have changed since, the answer is 412. */
        'If-Match'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          number?: string | null;
          date?: string | null;
          dueDate?: string | null;
          seller?: string | null;
          buyer?: string | null;
          vatId?: string | null;
          iban?: string | null;
          currency?: string | null;
          net?: string | null;
          tax?: string | null;
          total?: string | null;
          amountDue?: string | null;
          orderNumber?: string | null;
          customerNumber?: string | null;
          serviceStart?: string | null;
          serviceEnd?: string | null;
          /** @description Replaces all lines. */
          lines?: {
            /** @default null */
            description?: string | null;
            /** @default null */
            quantity?: string | null;
            /** @default null */
            unitPrice?: string | null;
            /** @default null */
            amount?: string | null;
          }[];
          /** @description Replaces all taxes. */
          taxes?: {
            rate: string;
            /** @default null */
            net?: string | null;
            amount: string;
          }[];
        } & {
          [key: string]: unknown;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Invoice'];
        };
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `PRECONDITION_FAILED` */
      412: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  previewWarnings: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          number?: string | null;
          date?: string | null;
          dueDate?: string | null;
          seller?: string | null;
          buyer?: string | null;
          vatId?: string | null;
          iban?: string | null;
          currency?: string | null;
          net?: string | null;
          tax?: string | null;
          total?: string | null;
          amountDue?: string | null;
          orderNumber?: string | null;
          customerNumber?: string | null;
          serviceStart?: string | null;
          serviceEnd?: string | null;
          /** @description Replaces all lines. */
          lines?: {
            /** @default null */
            description?: string | null;
            /** @default null */
            quantity?: string | null;
            /** @default null */
            unitPrice?: string | null;
            /** @default null */
            amount?: string | null;
          }[];
          /** @description Replaces all taxes. */
          taxes?: {
            rate: string;
            /** @default null */
            net?: string | null;
            amount: string;
          }[];
        } & {
          [key: string]: unknown;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            warnings: components['schemas']['Warning'][];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  downloadFields: {
    parameters: {
      query?: {
        format?: 'json' | 'parquet';
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': Blob;
          'application/vnd.apache.parquet': Blob;
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  estimateFields: {
    parameters: {
      query?: {
        engine?: 'gemini' | 'openai';
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Whether the engine is configured. */
            available: boolean;
            model: string;
            pages: number;
            costCents: number;
            /** @description False when the tenant has given a standing consent that covers this document. */
            needsConsent: boolean;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  rereadFields: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /**
           * @description By default a language model that has standing consent, else `builtin`.
           * @enum {string}
           */
          engine?: 'builtin' | 'gemini' | 'openai';
          /**
           * @description Agrees to send this document to the engine.
           * @default false
           */
          consent?: boolean;
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** Format: uuid */
            documentId: string;
          };
        };
      };
      /** @description `CONSENT_REQUIRED`, `NOT_CONFIGURED`, `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listFieldExamples: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description Such as `delivery_note`. */
        key: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['FieldExample'][];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  resetFieldExamples: {
    parameters: {
      query?: {
        /** @description Only the examples of this field. */
        field?: string;
      };
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description Such as `delivery_note`. */
        key: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  requestReview: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Review'];
        };
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listReviews: {
    parameters: {
      query?: {
        /** @description Part of the seller's name, in any case. */
        seller?: string;
        /** @description The invoice is dated on or after this day. */
        issuedFrom?: string;
        /** @description The invoice is dated on or before this day. */
        issuedTo?: string;
        /** @description Due on or after this day. */
        dueFrom?: string;
        /** @description Due on or before this day. */
        dueTo?: string;
        /** @description A total of at least this. */
        totalMin?: string;
        /** @description A total of at most this. */
        totalMax?: string;
        currency?: string;
        /** @description It counts in totals, or is left out for this reason. */
        inTotals?: 'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
        /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
        field?: {
          [key: string]: string | number | boolean;
        };
        state?: 'pending' | 'approved' | 'rejected';
        documentId?: string;
        correspondentId?: string;
        claimedBy?: string;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Review'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getReviewStats: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReviewStats'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  claimNextReview: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /**
           * @description Items to pass over.
           * @default []
           */
          skip?: string[];
          /**
           * @description Also consider the items that you hold yourself.
           * @default false
           */
          resume?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Null when there is none. */
            item: components['schemas']['Review'] | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getReview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        reviewId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Review'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  claimReview: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        reviewId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Review'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  releaseReview: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        reviewId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Review'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  approveReview: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
        /** @description The ETag of the fields as you saw them. If they have changed since, the answer is 412. */
        'If-Match'?: string;
      };
      path: {
        reviewId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          corrections?: {
            number?: string | null;
            date?: string | null;
            dueDate?: string | null;
            seller?: string | null;
            buyer?: string | null;
            vatId?: string | null;
            iban?: string | null;
            currency?: string | null;
            net?: string | null;
            tax?: string | null;
            total?: string | null;
            amountDue?: string | null;
            orderNumber?: string | null;
            customerNumber?: string | null;
            serviceStart?: string | null;
            serviceEnd?: string | null;
            /** @description Replaces all lines. */
            lines?: {
              /** @default null */
              description?: string | null;
              /** @default null */
              quantity?: string | null;
              /** @default null */
              unitPrice?: string | null;
              /** @default null */
              amount?: string | null;
            }[];
            /** @description Replaces all taxes. */
            taxes?: {
              rate: string;
              /** @default null */
              net?: string | null;
              amount: string;
            }[];
          } & {
            [key: string]: unknown;
          };
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Review'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `PRECONDITION_FAILED` */
      412: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  rejectReview: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
        /** @description The ETag of the fields as you saw them. If they have changed since, the answer is 412. */
        'If-Match'?: string;
      };
      path: {
        reviewId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          reason: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Review'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `PRECONDITION_FAILED` */
      412: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  reopenReview: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        reviewId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Review'];
        };
      };
      /** @description `CONFLICT`, `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listExports: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Export'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createExport: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /**
           * @description `zip` holds the documents themselves, of any type, with an index.
           * @enum {string}
           */
          format: 'jsonl' | 'parquet' | 'csv' | 'xlsx' | 'zip';
          filter?: {
            status?: (
              | 'PENDING_UPLOAD'
              | 'PROCESSING'
              | 'ACTIVE'
              | 'STORED'
              | 'INFECTED'
              | 'PROCESSING_FAILED'
              | 'SUPERSEDED'
              | 'ARCHIVED'
            )[];
            /**
             * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
             * @enum {string}
             */
            view?: 'all' | 'processing' | 'ready' | 'failed';
            /** @description One item for all versions of a document: the current one, or else the newest. */
            series?: boolean;
            externalId?: string;
            /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
            metadata?:
              | {
                  [key: string]: unknown;
                }
              | string;
            /** Format: uuid */
            uploaderId?: string;
            /**
             * @description How it came in.
             * @enum {string}
             */
            source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
            /** @description The name of the watched folder, mailbox or drive that it came from. */
            sourceName?: string;
            /** Format: uuid */
            correspondentId?: string;
            docType?: string;
            /** @description Such as `application/pdf`. */
            mediaType?: string;
            /** @description This folder and those below it. */
            folder?: string;
            /** @description It is in no folder. */
            unfiled?: boolean;
            tag?: string;
            /** @description Has all of these tags. */
            tags?: string[] | string;
            /** @description Has at least one of these tags. */
            anyTags?: string[] | string;
            /** @description Has none of these tags. */
            withoutTags?: string[] | string;
            /** Format: uuid */
            batchId?: string;
            /** @description ACTIVE, and read by an older version of the local engine. */
            outdated?: boolean;
            /** @enum {string} */
            splitState?: 'suggested' | 'declined' | 'split' | 'failed';
            /**
             * Format: uuid
             * @description The parts of this stack.
             */
            stackId?: string;
            /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
            group?: string;
            /** @description Uploaded at or after this time. */
            createdFrom?: string;
            /** @description Uploaded before this time. */
            createdBefore?: string;
            /**
             * Format: date
             * @description `documentDate` on or after this day.
             */
            dateFrom?: string;
            /**
             * Format: date
             * @description `documentDate` on or before this day.
             */
            dateTo?: string;
            /** @description Part of the seller's name, in any case. */
            seller?: string;
            /**
             * Format: date
             * @description The invoice is dated on or after this day.
             */
            issuedFrom?: string;
            /**
             * Format: date
             * @description The invoice is dated on or before this day.
             */
            issuedTo?: string;
            /**
             * Format: date
             * @description Due on or after this day.
             */
            dueFrom?: string;
            /**
             * Format: date
             * @description Due on or before this day.
             */
            dueTo?: string;
            /** @description A total of at least this. */
            totalMin?: string;
            /** @description A total of at most this. */
            totalMax?: string;
            currency?: string;
            /**
             * @description It counts in totals, or is left out for this reason.
             * @enum {string}
             */
            inTotals?:
              'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
            /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
            field?: {
              [key: string]: string | number | boolean;
            };
            /**
             * @description `none`: has fields and needs no review.
             * @enum {string}
             */
            reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
          };
          /**
           * @description An invoice that repeats another in the export gets `duplicateOf`, or is left out.
           * @default mark
           * @enum {string}
           */
          duplicates?: 'mark' | 'omit';
          /**
           * @description Adds these fields as `field.<key>`, and the documents of every type that has one of them.
           * @default []
           */
          fields?: string[];
          /** @description Only these documents. */
          documentIds?: string[];
          /** @description Further columns. By default there are none, and in a ZIP's index title, documentDate, correspondent, folder, tags. */
          columns?: (
            'title' | 'documentDate' | 'correspondent' | 'folder' | 'tags' | 'signedAmounts' | 'taxByRate'
          )[];
          /**
           * @description `semicolon` also writes numbers with a decimal comma.
           * @default comma
           * @enum {string}
           */
          csvStyle?: 'comma' | 'semicolon';
          /**
           * @description With `searchable`, a ZIP holds scans and pictures as searchable PDFs.
           * @default originals
           * @enum {string}
           */
          files?: 'originals' | 'searchable';
          /**
           * @description The format of a ZIP's index.
           * @default xlsx
           * @enum {string}
           */
          indexFormat?: 'xlsx' | 'csv';
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Export'];
        };
      };
      /** @description `QUEUE_FULL` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getExport: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        exportId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Export'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  downloadExport: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        exportId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/jsonl': Blob;
          'application/vnd.apache.parquet': Blob;
          'text/csv; charset=utf-8': Blob;
          'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': Blob;
          'application/zip': Blob;
        };
      };
      /** @description `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `GONE` */
      410: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listCorrespondents: {
    parameters: {
      query?: {
        /** @description A part of the name, in any spelling. */
        q?: string;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Correspondent'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createCorrespondent: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Correspondent'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getCorrespondent: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        correspondentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CorrespondentDetails'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteCorrespondent: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        correspondentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  renameCorrespondent: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        correspondentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Correspondent'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  mergeCorrespondents: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        correspondentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          correspondentIds: string[];
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Correspondent'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getCorrespondentMemory: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        correspondentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CorrespondentMemory'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  resetCorrespondentMemory: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        correspondentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getMemory: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Memory'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  resetMemory: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listRules: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['FilingRule'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Phrases and the list's filters, which must all hold. */
          when: {
            status?: (
              | 'PENDING_UPLOAD'
              | 'PROCESSING'
              | 'ACTIVE'
              | 'STORED'
              | 'INFECTED'
              | 'PROCESSING_FAILED'
              | 'SUPERSEDED'
              | 'ARCHIVED'
            )[];
            /**
             * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
             * @enum {string}
             */
            view?: 'all' | 'processing' | 'ready' | 'failed';
            /** @description One item for all versions of a document: the current one, or else the newest. */
            series?: boolean;
            externalId?: string;
            /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
            metadata?:
              | {
                  [key: string]: unknown;
                }
              | string;
            /** Format: uuid */
            uploaderId?: string;
            /**
             * @description How it came in.
             * @enum {string}
             */
            source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
            /** @description The name of the watched folder, mailbox or drive that it came from. */
            sourceName?: string;
            /** Format: uuid */
            correspondentId?: string;
            docType?: string;
            /** @description Such as `application/pdf`. */
            mediaType?: string;
            /** @description This folder and those below it. */
            folder?: string;
            /** @description It is in no folder. */
            unfiled?: boolean;
            tag?: string;
            /** @description Has all of these tags. */
            tags?: string[] | string;
            /** @description Has at least one of these tags. */
            anyTags?: string[] | string;
            /** @description Has none of these tags. */
            withoutTags?: string[] | string;
            /** Format: uuid */
            batchId?: string;
            /** @description ACTIVE, and read by an older version of the local engine. */
            outdated?: boolean;
            /** @enum {string} */
            splitState?: 'suggested' | 'declined' | 'split' | 'failed';
            /**
             * Format: uuid
             * @description The parts of this stack.
             */
            stackId?: string;
            /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
            group?: string;
            /** @description Uploaded at or after this time. */
            createdFrom?: string;
            /** @description Uploaded before this time. */
            createdBefore?: string;
            /**
             * Format: date
             * @description `documentDate` on or after this day.
             */
            dateFrom?: string;
            /**
             * Format: date
             * @description `documentDate` on or before this day.
             */
            dateTo?: string;
            /** @description Part of the seller's name, in any case. */
            seller?: string;
            /**
             * Format: date
             * @description The invoice is dated on or after this day.
             */
            issuedFrom?: string;
            /**
             * Format: date
             * @description The invoice is dated on or before this day.
             */
            issuedTo?: string;
            /**
             * Format: date
             * @description Due on or after this day.
             */
            dueFrom?: string;
            /**
             * Format: date
             * @description Due on or before this day.
             */
            dueTo?: string;
            /** @description A total of at least this. */
            totalMin?: string;
            /** @description A total of at most this. */
            totalMax?: string;
            currency?: string;
            /**
             * @description It counts in totals, or is left out for this reason.
             * @enum {string}
             */
            inTotals?:
              'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
            /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
            field?: {
              [key: string]: string | number | boolean;
            };
            /**
             * @description `none`: has fields and needs no review.
             * @enum {string}
             */
            reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
            /** @description Whole words, in any case. A `*` at either end matches part of a word. */
            phrases?: string[];
            /** @enum {string} */
            match?: 'any' | 'all';
            excludedPhrases?: string[];
            /** @enum {string} */
            searchIn?: 'text' | 'fileName';
          };
          then: {
            /** @description A template, such as `Tax/{year}`. */
            folder?: string;
            /** @description Each is a template. */
            addTags?: string[] | string;
            /** @description Takes off only what a rule or learning has put on. */
            removeTags?: string[] | string;
            /** @description A template, such as `{correspondent} {date}`. */
            title?: string;
            docType?: string;
            /** Format: uuid */
            correspondentId?: string;
            /** @description Values by the keys of their fields. A text is a template. */
            fields?: {
              [key: string]: string | number | boolean;
            };
            /** @enum {string} */
            visibility?: 'private' | 'tenant';
            /** @description Members and groups. */
            shareWith?: string[];
          };
          name: string;
          /**
           * @description Whether it runs on new documents.
           * @default true
           */
          enabled?: boolean;
          /** @description Its place in the order, from 1. A new rule comes last. */
          position?: number;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FilingRule'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  previewDraftRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Phrases and the list's filters, which must all hold. */
          when: {
            status?: (
              | 'PENDING_UPLOAD'
              | 'PROCESSING'
              | 'ACTIVE'
              | 'STORED'
              | 'INFECTED'
              | 'PROCESSING_FAILED'
              | 'SUPERSEDED'
              | 'ARCHIVED'
            )[];
            /**
             * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
             * @enum {string}
             */
            view?: 'all' | 'processing' | 'ready' | 'failed';
            /** @description One item for all versions of a document: the current one, or else the newest. */
            series?: boolean;
            externalId?: string;
            /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
            metadata?:
              | {
                  [key: string]: unknown;
                }
              | string;
            /** Format: uuid */
            uploaderId?: string;
            /**
             * @description How it came in.
             * @enum {string}
             */
            source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
            /** @description The name of the watched folder, mailbox or drive that it came from. */
            sourceName?: string;
            /** Format: uuid */
            correspondentId?: string;
            docType?: string;
            /** @description Such as `application/pdf`. */
            mediaType?: string;
            /** @description This folder and those below it. */
            folder?: string;
            /** @description It is in no folder. */
            unfiled?: boolean;
            tag?: string;
            /** @description Has all of these tags. */
            tags?: string[] | string;
            /** @description Has at least one of these tags. */
            anyTags?: string[] | string;
            /** @description Has none of these tags. */
            withoutTags?: string[] | string;
            /** Format: uuid */
            batchId?: string;
            /** @description ACTIVE, and read by an older version of the local engine. */
            outdated?: boolean;
            /** @enum {string} */
            splitState?: 'suggested' | 'declined' | 'split' | 'failed';
            /**
             * Format: uuid
             * @description The parts of this stack.
             */
            stackId?: string;
            /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
            group?: string;
            /** @description Uploaded at or after this time. */
            createdFrom?: string;
            /** @description Uploaded before this time. */
            createdBefore?: string;
            /**
             * Format: date
             * @description `documentDate` on or after this day.
             */
            dateFrom?: string;
            /**
             * Format: date
             * @description `documentDate` on or before this day.
             */
            dateTo?: string;
            /** @description Part of the seller's name, in any case. */
            seller?: string;
            /**
             * Format: date
             * @description The invoice is dated on or after this day.
             */
            issuedFrom?: string;
            /**
             * Format: date
             * @description The invoice is dated on or before this day.
             */
            issuedTo?: string;
            /**
             * Format: date
             * @description Due on or after this day.
             */
            dueFrom?: string;
            /**
             * Format: date
             * @description Due on or before this day.
             */
            dueTo?: string;
            /** @description A total of at least this. */
            totalMin?: string;
            /** @description A total of at most this. */
            totalMax?: string;
            currency?: string;
            /**
             * @description It counts in totals, or is left out for this reason.
             * @enum {string}
             */
            inTotals?:
              'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
            /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
            field?: {
              [key: string]: string | number | boolean;
            };
            /**
             * @description `none`: has fields and needs no review.
             * @enum {string}
             */
            reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
            /** @description Whole words, in any case. A `*` at either end matches part of a word. */
            phrases?: string[];
            /** @enum {string} */
            match?: 'any' | 'all';
            excludedPhrases?: string[];
            /** @enum {string} */
            searchIn?: 'text' | 'fileName';
          };
          then: {
            /** @description A template, such as `Tax/{year}`. */
            folder?: string;
            /** @description Each is a template. */
            addTags?: string[] | string;
            /** @description Takes off only what a rule or learning has put on. */
            removeTags?: string[] | string;
            /** @description A template, such as `{correspondent} {date}`. */
            title?: string;
            docType?: string;
            /** Format: uuid */
            correspondentId?: string;
            /** @description Values by the keys of their fields. A text is a template. */
            fields?: {
              [key: string]: string | number | boolean;
            };
            /** @enum {string} */
            visibility?: 'private' | 'tenant';
            /** @description Members and groups. */
            shareWith?: string[];
          };
          /** @description The `nextCursor` of the page before. */
          cursor?: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RulePreview'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getRule: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        filingRuleId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FilingRule'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        filingRuleId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        filingRuleId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** @description Phrases and the list's filters, which must all hold. */
          when?: {
            status?: (
              | 'PENDING_UPLOAD'
              | 'PROCESSING'
              | 'ACTIVE'
              | 'STORED'
              | 'INFECTED'
              | 'PROCESSING_FAILED'
              | 'SUPERSEDED'
              | 'ARCHIVED'
            )[];
            /**
             * @description `all` hides archived documents; `processing` includes those being retried, `failed` does not.
             * @enum {string}
             */
            view?: 'all' | 'processing' | 'ready' | 'failed';
            /** @description One item for all versions of a document: the current one, or else the newest. */
            series?: boolean;
            externalId?: string;
            /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
            metadata?:
              | {
                  [key: string]: unknown;
                }
              | string;
            /** Format: uuid */
            uploaderId?: string;
            /**
             * @description How it came in.
             * @enum {string}
             */
            source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
            /** @description The name of the watched folder, mailbox or drive that it came from. */
            sourceName?: string;
            /** Format: uuid */
            correspondentId?: string;
            docType?: string;
            /** @description Such as `application/pdf`. */
            mediaType?: string;
            /** @description This folder and those below it. */
            folder?: string;
            /** @description It is in no folder. */
            unfiled?: boolean;
            tag?: string;
            /** @description Has all of these tags. */
            tags?: string[] | string;
            /** @description Has at least one of these tags. */
            anyTags?: string[] | string;
            /** @description Has none of these tags. */
            withoutTags?: string[] | string;
            /** Format: uuid */
            batchId?: string;
            /** @description ACTIVE, and read by an older version of the local engine. */
            outdated?: boolean;
            /** @enum {string} */
            splitState?: 'suggested' | 'declined' | 'split' | 'failed';
            /**
             * Format: uuid
             * @description The parts of this stack.
             */
            stackId?: string;
            /** @description A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder. */
            group?: string;
            /** @description Uploaded at or after this time. */
            createdFrom?: string;
            /** @description Uploaded before this time. */
            createdBefore?: string;
            /**
             * Format: date
             * @description `documentDate` on or after this day.
             */
            dateFrom?: string;
            /**
             * Format: date
             * @description `documentDate` on or before this day.
             */
            dateTo?: string;
            /** @description Part of the seller's name, in any case. */
            seller?: string;
            /**
             * Format: date
             * @description The invoice is dated on or after this day.
             */
            issuedFrom?: string;
            /**
             * Format: date
             * @description The invoice is dated on or before this day.
             */
            issuedTo?: string;
            /**
             * Format: date
             * @description Due on or after this day.
             */
            dueFrom?: string;
            /**
             * Format: date
             * @description Due on or before this day.
             */
            dueTo?: string;
            /** @description A total of at least this. */
            totalMin?: string;
            /** @description A total of at most this. */
            totalMax?: string;
            currency?: string;
            /**
             * @description It counts in totals, or is left out for this reason.
             * @enum {string}
             */
            inTotals?:
              'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
            /** @description By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds. */
            field?: {
              [key: string]: string | number | boolean;
            };
            /**
             * @description `none`: has fields and needs no review.
             * @enum {string}
             */
            reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
            /** @description Whole words, in any case. A `*` at either end matches part of a word. */
            phrases?: string[];
            /** @enum {string} */
            match?: 'any' | 'all';
            excludedPhrases?: string[];
            /** @enum {string} */
            searchIn?: 'text' | 'fileName';
          };
          then?: {
            /** @description A template, such as `Tax/{year}`. */
            folder?: string;
            /** @description Each is a template. */
            addTags?: string[] | string;
            /** @description Takes off only what a rule or learning has put on. */
            removeTags?: string[] | string;
            /** @description A template, such as `{correspondent} {date}`. */
            title?: string;
            docType?: string;
            /** Format: uuid */
            correspondentId?: string;
            /** @description Values by the keys of their fields. A text is a template. */
            fields?: {
              [key: string]: string | number | boolean;
            };
            /** @enum {string} */
            visibility?: 'private' | 'tenant';
            /** @description Members and groups. */
            shareWith?: string[];
          };
          name?: string;
          /** @description Whether it runs on new documents. */
          enabled?: boolean;
          /** @description Its place in the order, from 1. A new rule comes last. */
          position?: number;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FilingRule'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  previewRule: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
      };
      header?: never;
      path: {
        filingRuleId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RulePreview'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  runRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        filingRuleId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          documentIds: string[];
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getSuggestions: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Suggestions'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getLearning: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Learning'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  resetLearning: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getSplit: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Split'];
        };
      };
      /** @description `NOT_SCANNED`, `NOT_READY` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  splitDocument: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description They must not overlap, and may leave pages out. */
          ranges: number[][];
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description In the order of the ranges. */
            items: components['schemas']['Document'][];
          };
        };
      };
      /** @description `INVALID_TRANSITION`, `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  keepDocumentWhole: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description `INVALID_TRANSITION`, `CONFLICT`, `RETAINED`, `LEGAL_HOLD` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getTotals: {
    parameters: {
      query?: {
        status?: (
          | 'PENDING_UPLOAD'
          | 'PROCESSING'
          | 'ACTIVE'
          | 'STORED'
          | 'INFECTED'
          | 'PROCESSING_FAILED'
          | 'SUPERSEDED'
          | 'ARCHIVED'
        )[];
        /** @description `all` hides archived documents; `processing` includes those being retried, `failed` does not. */
        view?: 'all' | 'processing' | 'ready' | 'failed';
        /** @description One item for all versions of a document: the current one, or else the newest. */
        series?: boolean;
        externalId?: string;
        /** @description Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items. */
        metadata?:
          | {
              [key: string]: unknown;
            }
          | string;
        uploaderId?: string;
        /** @description How it came in. */
        source?: 'upload' | 'watched_folder' | 'mailbox' | 'drive' | 'split' | 'attachment' | 'archive';
        /** @description The name of the watched folder, mailbox or drive that it came from. */
        sourceName?: string;
        correspondentId?: string;
        docType?: string;
        /** @description Such as `application/pdf`. */
        mediaType?: string;
        /** @description This folder and those below it. */
        folder?: string;
        /** @description It is in no folder. */
        unfiled?: boolean;
        tag?: string;
        /** @description Has all of these tags. */
        tags?: string[] | string;
        /** @description Has at least one of these tags. */
        anyTags?: string[] | string;
        /** @description Has none of these tags. */
        withoutTags?: string[] | string;
        batchId?: string;
        /** @description ACTIVE, and read by an older version of the local engine. */
        outdated?: boolean;
        splitState?: 'suggested' | 'declined' | 'split' | 'failed';
        /** @description The parts of this stack. */
        stackId?: string;
        /** @description Uploaded at or after this time. */
        createdFrom?: string;
        /** @description Uploaded before this time. */
        createdBefore?: string;
        /** @description `documentDate` on or after this day. */
        dateFrom?: string;
        /** @description `documentDate` on or before this day. */
        dateTo?: string;
        seller?: string;
        issuedFrom?: string;
        issuedTo?: string;
        dueFrom?: string;
        dueTo?: string;
        totalMin?: string;
        totalMax?: string;
        currency?: string;
        inTotals?: 'counted' | 'duplicate' | 'reminder' | 'rejected' | 'stack' | 'incomplete' | 'otherType';
        field?: {
          [key: string]: string | number | boolean;
        };
        /** @description `none`: has fields and needs no review. */
        reviewState?: 'pending' | 'approved' | 'rejected' | 'none';
        groupBy?: 'correspondent' | 'folder' | 'tag' | 'month' | 'year';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Totals'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listReminders: {
    parameters: {
      query?: {
        /** @description Only those on this document. */
        documentId?: string;
        scope?: 'document' | 'type';
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Reminder'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createReminder: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** Format: date */
          date?: string;
          /** @description The key of a date field, such as `dueDate`. */
          field?: string;
          /** @description On the day itself by default. */
          before?: components['schemas']['LeadTime'];
          /** @description In the tenant's time zone. 08:00 by default. */
          time?: string;
          note?: string | null;
          /** @description Members. Yourself by default. */
          recipientIds?: string[];
          /** @description The document's owner is reminded too. */
          toOwner?: boolean;
          /**
           * Format: uuid
           * @description The reminder follows this document to its later versions.
           */
          documentId?: string;
          /** @description Instead of `documentId`: every document of this type. */
          docType?: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Reminder'];
        };
      };
      /** @description `FORBIDDEN` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `NOT_FOUND` */
      404: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listUpcomingReminders: {
    parameters: {
      query?: {
        /** @description Only those on this document. */
        documentId?: string;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['UpcomingReminder'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteReminder: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        reminderId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description `FORBIDDEN` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  changeReminder: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        reminderId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** Format: date */
          date?: string;
          /** @description The key of a date field, such as `dueDate`. */
          field?: string;
          /** @description On the day itself by default. */
          before?: components['schemas']['LeadTime'];
          /** @description In the tenant's time zone. 08:00 by default. */
          time?: string;
          note?: string | null;
          /** @description Members. Yourself by default. */
          recipientIds?: string[];
          /** @description The document's owner is reminded too. */
          toOwner?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Reminder'];
        };
      };
      /** @description `FORBIDDEN` */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listGrants: {
    parameters: {
      query?: {
        includeRevoked?: boolean;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Grant'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createGrant: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /**
           * Format: uuid
           * @description A member or a group.
           */
          subjectId: string;
        };
      };
    };
    responses: {
      /** @description It was shared in this way before; this is that grant. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Grant'];
        };
      };
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Grant'];
        };
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  revokeGrant: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
        grantId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  requestRevocation: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
        grantId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Stored unencrypted and shown to admins, so it should not quote a document. */
          reason: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RevocationRequest'];
        };
      };
      /** @description `CONFLICT`, `ALREADY_EXISTS` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listRevocationRequests: {
    parameters: {
      query?: {
        /** @description It lapses when the grant is revoked in another way. */
        state?: 'pending' | 'approved' | 'declined' | 'lapsed';
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['RevocationRequest'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  approveRevocationRequest: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        requestId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RevocationRequest'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  declineRevocationRequest: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        requestId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RevocationRequest'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listRecords: {
    parameters: {
      query?: {
        /** @description An id, or its end as the apps show it. */
        id?: string;
        custodianId?: string;
        legalHold?: boolean;
        enteredInError?: boolean;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['DocumentRecord'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getRecord: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentRecord'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listReaders: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Reader'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getRetentionPeriod: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RetentionPeriod'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  setRetentionPeriod: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /**
           * @description Only a `period` has years and days.
           * @enum {string}
           */
          kind: 'none' | 'period' | 'indefinite';
          /** @default 0 */
          years?: number;
          /** @default 0 */
          days?: number;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /**
             * @description Only a `period` has years and days.
             * @enum {string}
             */
            kind: 'none' | 'period' | 'indefinite';
            years: number;
            days: number;
            /** @description How many documents are now kept longer. */
            extended: number;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  extendRetention: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Null keeps it indefinitely. */
          until: string | null;
          /** @description Stored unencrypted and shown to admins, so it should not quote a document. */
          reason?: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentRecord'];
        };
      };
      /** @description `RETAINED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listHolds: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['LegalHold'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  placeHold: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Stored unencrypted and shown to admins, so it should not quote a document. */
          reason: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LegalHold'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  liftHold: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
        holdId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Stored unencrypted and shown to admins, so it should not quote a document. */
          reason: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LegalHold'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listCustodyTransfers: {
    parameters: {
      query?: {
        state?: 'pending' | 'completed' | 'declined';
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['CustodyTransfer'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createCustodyTransfer: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /**
           * Format: uuid
           * @description For admins: the manager who was disabled or lost the role.
           */
          fromId?: string;
          /** Format: uuid */
          toId: string;
          /** @description Stored unencrypted and shown to admins, so it should not quote a document. */
          reason: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CustodyTransfer'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  confirmCustodyTransfer: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        transferId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CustodyTransfer'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  declineCustodyTransfer: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        transferId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CustodyTransfer'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  resetDocument: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
        };
      };
      /** @description `INVALID_TRANSITION`, `NOT_SCANNED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  markEnteredInError: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Stored unencrypted and shown to admins, so it should not quote a document. */
          reason: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentRecord'];
        };
      };
      /** @description `NOT_SCANNED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  refileRecord: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          title?: string;
          folder?: string | null;
          tags?: string[] | string;
          documentDate?: string | null;
          /** @description Your own id for the document, unique in the tenant. */
          externalId?: string;
          /** @description Your own JSON object, of at most 4096 bytes. It may be given as JSON text. */
          metadata?:
            | {
                [key: string]: unknown;
              }
            | string;
          fileName?: string;
          /**
           * Format: uuid
           * @description Who is to hold it, if not you.
           */
          originManagerId?: string;
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentRecord'];
        };
      };
      /** @description `INVALID_TRANSITION`, `NOT_SCANNED`, `CONFLICT`, `EXTERNAL_ID_TAKEN` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `QUEUE_FULL` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listGroups: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Group'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createGroup: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
          /** @default [] */
          memberIds?: string[];
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Group'];
        };
      };
      /** @description `ALREADY_EXISTS`, `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getGroup: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        groupId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Group'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteGroup: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        groupId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateGroup: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        groupId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          name?: string;
          memberIds?: string[];
          /** @description Unlike `memberIds`, this keeps what others have changed meanwhile. */
          addMemberIds?: string[];
          removeMemberIds?: string[];
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Group'];
        };
      };
      /** @description `ALREADY_EXISTS` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listFolderGrants: {
    parameters: {
      query?: {
        subjectId?: string;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['FolderGrant'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createFolderGrant: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          folder: string;
          /**
           * Format: uuid
           * @description A member or a group.
           */
          subjectId: string;
          /** @enum {string} */
          access: 'read' | 'edit';
        };
      };
    };
    responses: {
      /** @description The subject had a grant on this folder. This is that grant, with the new access. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FolderGrant'];
        };
      };
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FolderGrant'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  revokeFolderGrant: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        folderGrantId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getFolderAccess: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          folders: string[];
          /** @description The folder that a document is in now. */
          from?: string | null;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['FolderAccess'][];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listShareLinks: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ShareLink'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createShareLink: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /**
           * Format: date-time
           * @description In 7 days by default, and in 366 at the latest.
           */
          expiresAt?: string;
          password?: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** Format: uuid */
            id: string;
            /**
             * Format: uuid
             * @description The version that it serves.
             */
            documentId: string;
            title: string;
            version: number;
            hasPassword: boolean;
            /** Format: date-time */
            expiresAt: string;
            downloadCount: number;
            lastDownloadedAt: string | null;
            /** Format: uuid */
            createdBy: string;
            /** Format: date-time */
            createdAt: string;
            /** @description A page for people. */
            url: string;
            /** @description The file. With a password, the link must be unlocked first. */
            downloadUrl: string;
          };
        };
      };
      /** @description `NOT_SCANNED`, `INVALID_TRANSITION`, `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listAllShareLinks: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ShareLink'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  revokeShareLink: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        documentId: string;
        linkId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getSharedFile: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        token: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Null if the link has a password. */
            file: components['schemas']['SharedFile'] | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  unlockSharedFile: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        token: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          password: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SharedFile'];
        };
      };
      /** @description `INVALID_CREDENTIALS` */
      401: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  downloadSharedFile: {
    parameters: {
      query?: {
        /** @description Comes with unlocking the link. */
        pass?: string;
      };
      header?: never;
      path: {
        token: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/octet-stream': Blob;
        };
      };
      /** @description `INVALID_CREDENTIALS` */
      401: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `DOCUMENT_DAMAGED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listConnectorProviders: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: {
              /** @enum {string} */
              provider: 'dropbox' | 'onedrive' | 'gdrive';
              title: string;
            }[];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  authorizeConnector: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @enum {string} */
          provider: 'dropbox' | 'onedrive' | 'gdrive';
          name?: string;
          /**
           * Format: uuid
           * @description The connector to reconnect.
           */
          connectorId?: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** Format: uri */
            url: string;
          };
        };
      };
      /** @description `NOT_CONFIGURED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listConnectors: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Connector'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createConnector: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          code: string;
          state: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Connector'];
        };
      };
      /** @description `INVALID_TOKEN` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `UPSTREAM_FAILED` */
      502: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  browseConnector: {
    parameters: {
      query?: {
        /** @description On the drive, such as `/Invoices/2026`. */
        path?: string;
        /** @description The id of the folder at `path`. It saves the search, and tells folders of one name apart. */
        folderId?: string;
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        connectorId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['RemoteItem'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description `RECONNECT_REQUIRED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `UPSTREAM_FAILED` */
      502: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteConnector: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        connectorId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listImports: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Import'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createImport: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          /**
           * Format: uuid
           * @description In a custodial tenant, a member must name one.
           */
          originManagerId?: string;
          /** Format: uuid */
          connectorId: string;
          /**
           * @description On the drive, such as `/Invoices/2026`.
           * @default /
           */
          path?: string;
          /** @description The id of the folder at `path`. It saves the search, and tells folders of one name apart. */
          folderId?: string;
          /** @description Names or ids in that folder. */
          files?: string[];
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Import'];
        };
      };
      /** @description `RECONNECT_REQUIRED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getImport: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        importId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Import'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listImportedFiles: {
    parameters: {
      query?: {
        status?: ('pending' | 'imported' | 'duplicate' | 'skipped' | 'failed')[];
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        importId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ImportedFile'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  cancelImport: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        importId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Import'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listSyncs: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Sync'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createSync: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          /**
           * Format: uuid
           * @description In a custodial tenant, a member must name one.
           */
          originManagerId?: string;
          /** Format: uuid */
          connectorId: string;
          /**
           * @description On the drive, such as `/Invoices/2026`.
           * @default /
           */
          path?: string;
          /** @description The id of the folder at `path`. It saves the search, and tells folders of one name apart. */
          folderId?: string;
          /** @default 60 */
          intervalMinutes?: number;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Sync'];
        };
      };
      /** @description `RECONNECT_REQUIRED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  runSync: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        syncId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Import'];
        };
      };
      /** @description `RUN_IN_PROGRESS`, `RECONNECT_REQUIRED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteSync: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        syncId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listMailboxes: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Mailbox'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createMailbox: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string;
          account: components['schemas']['MailAccount'];
          /** @description The folder on the server. `INBOX` by default. */
          mailFolder?: string;
          /** @description Only mail from these addresses or domains. Empty takes all. */
          senders?: (string & (unknown & unknown))[];
          /** @description Only mail with one of these in its subject, in any case. */
          subjects?: string[];
          /** @description Only attachments of these extensions or media types, and only mail that has one. */
          attachmentTypes?: (string & (unknown & unknown))[];
          /** @description Of the mail that is there already, take what was received from this day on. Null takes all. Today by default. */
          since?: string | null;
          /**
           * @description `attachments` by default.
           * @enum {string}
           */
          take?: 'attachments' | 'mail' | 'both';
          /**
           * @description `mark_read` by default.
           * @enum {string}
           */
          afterwards?: 'mark_read' | 'flag' | 'move' | 'leave';
          /** @description The folder on the server for `move`. It is made if it is missing. */
          moveTo?: string | null;
          /** @description 5 by default. */
          intervalMinutes?: number;
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          /**
           * Format: uuid
           * @description In a custodial tenant, a member must name one.
           */
          originManagerId?: string;
          /** @description It is stored encrypted, and never shown again. */
          password?: string;
          paused?: boolean;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Mailbox'];
        };
      };
      /** @description `NOT_CONFIGURED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getMailbox: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        mailboxId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Mailbox'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteMailbox: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        mailboxId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateMailbox: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        mailboxId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          name?: string;
          account?: components['schemas']['MailAccount'];
          /** @description The folder on the server. `INBOX` by default. */
          mailFolder?: string;
          /** @description Only mail from these addresses or domains. Empty takes all. */
          senders?: (string & (unknown & unknown))[];
          /** @description Only mail with one of these in its subject, in any case. */
          subjects?: string[];
          /** @description Only attachments of these extensions or media types, and only mail that has one. */
          attachmentTypes?: (string & (unknown & unknown))[];
          /** @description Of the mail that is there already, take what was received from this day on. Null takes all. Today by default. */
          since?: string | null;
          /**
           * @description `attachments` by default.
           * @enum {string}
           */
          take?: 'attachments' | 'mail' | 'both';
          /**
           * @description `mark_read` by default.
           * @enum {string}
           */
          afterwards?: 'mark_read' | 'flag' | 'move' | 'leave';
          /** @description The folder on the server for `move`. It is made if it is missing. */
          moveTo?: string | null;
          /** @description 5 by default. */
          intervalMinutes?: number;
          folder?: string | null;
          tags?: string[] | string;
          /** @enum {string} */
          visibility?: 'private' | 'tenant';
          /**
           * Format: uuid
           * @description In a custodial tenant, a member must name one.
           */
          originManagerId?: string;
          /** @description It is stored encrypted, and never shown again. */
          password?: string;
          paused?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Mailbox'];
        };
      };
      /** @description `NOT_CONFIGURED` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  checkMailbox: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        mailboxId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /**
           * @description Go through the whole folder, and try refused mail once more.
           * @default false
           */
          again?: boolean;
        };
      };
    };
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Mailbox'];
        };
      };
      /** @description `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listMailRefusals: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        mailboxId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['MailRefusal'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getDocumentMail: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Null unless it came from a mailbox. */
            mail: components['schemas']['MailEnvelope'] | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listMailProviders: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: {
              /** @enum {string} */
              provider: 'gmail' | 'outlook';
            }[];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  testMailbox: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          account: components['schemas']['MailAccount'];
          password?: string;
          /**
           * Format: uuid
           * @description Use the stored password or tokens of this mailbox, whose account must be the same.
           */
          mailboxId?: string;
          /**
           * @description The folder on the server. `INBOX` by default.
           * @default INBOX
           */
          mailFolder?: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MailboxTest'];
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  finishMailboxSignIn: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        mailboxId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          code: string;
          state: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Mailbox'];
        };
      };
      /** @description `INVALID_TOKEN` */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description `UPSTREAM_FAILED` */
      502: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  beginMailboxSignIn: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        mailboxId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** Format: uri */
            url: string;
          };
        };
      };
      /** @description `NOT_CONFIGURED`, `INVALID_TRANSITION` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listNotifications: {
    parameters: {
      query?: {
        unread?: boolean;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Notification'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
            unreadCount: number;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  markNotification: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        notificationId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          read: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Notification'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  markAllNotificationsRead: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getNotificationPreferences: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['NotificationPreferences'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateNotificationPreferences: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          mail: {
            [key: string]: boolean;
          };
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['NotificationPreferences'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  streamEvents: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/event-stream': Blob;
        };
      };
      /** @description `RATE_LIMITED` */
      429: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listChanges: {
    parameters: {
      query?: {
        /** @description That of the last reply, or `now` for the end. Without one, it begins at the oldest change kept. */
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Change'][];
            /** @description Store it once you have dealt with the items, and send it next time. */
            cursor: string;
            /** @description More changes are waiting already. */
            hasMore: boolean;
          };
        };
      };
      /** @description `CURSOR_EXPIRED` */
      410: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listWebhooks: {
    parameters: {
      query?: {
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Webhook'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createWebhook: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** Format: uri */
          url: string;
          description?: string | null;
          /** @description Null means every type. */
          eventTypes?:
            | (
                | 'document.processed'
                | 'document.enriched'
                | 'document.updated'
                | 'document.deleted'
                | 'document.stored'
                | 'document.failed'
                | 'document.infected'
                | 'document.resolved'
                | 'batch.finished'
                | 'import.finished'
                | 'review.approved'
                | 'review.rejected'
                | 'review.reopened'
                | 'review.withdrawn'
                | 'reminder.due'
              )[]
            | null;
          enabled?: boolean;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** Format: uuid */
            id: string;
            url: string;
            description: string | null;
            /** @description Null means every type. */
            eventTypes: string[] | null;
            enabled: boolean;
            previousSecretExpiresAt: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Verifies the signatures. It is shown only this once. */
            secret: string;
          };
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getWebhook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        webhookId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Webhook'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deleteWebhook: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        webhookId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description No Content */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateWebhook: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        webhookId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** Format: uri */
          url?: string;
          description?: string | null;
          /** @description Null means every type. */
          eventTypes?:
            | (
                | 'document.processed'
                | 'document.enriched'
                | 'document.updated'
                | 'document.deleted'
                | 'document.stored'
                | 'document.failed'
                | 'document.infected'
                | 'document.resolved'
                | 'batch.finished'
                | 'import.finished'
                | 'review.approved'
                | 'review.rejected'
                | 'review.reopened'
                | 'review.withdrawn'
                | 'reminder.due'
              )[]
            | null;
          enabled?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Webhook'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  rotateWebhookSecret: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        webhookId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /**
           * @description How long the old secret signs as well.
           * @default 86400
           */
          overlapSeconds?: number;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** Format: uuid */
            id: string;
            url: string;
            description: string | null;
            /** @description Null means every type. */
            eventTypes: string[] | null;
            enabled: boolean;
            previousSecretExpiresAt: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Verifies the signatures. It is shown only this once. */
            secret: string;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listWebhookDeliveries: {
    parameters: {
      query?: {
        status?: 'pending' | 'delivered' | 'failed';
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path: {
        webhookId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['WebhookDelivery'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  redeliverWebhook: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        webhookId: string;
        deliveryId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Accepted */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WebhookDelivery'];
        };
      };
      /** @description `CONFLICT` */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listJobs: {
    parameters: {
      query?: {
        status?: ('queued' | 'running' | 'failed' | 'done' | 'dead' | 'cancelled')[];
        type?: string;
        documentId?: string;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Job'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getJob: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        jobId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** Format: uuid */
            id: string;
            type: string;
            /** @enum {string} */
            lane: 'scan' | 'import' | 'extract' | 'deliver';
            /** @enum {string} */
            status: 'queued' | 'running' | 'failed' | 'done' | 'dead' | 'cancelled';
            /** @enum {string} */
            priority: 'priority' | 'standard' | 'bulk';
            /** @description The document, batch or delivery that it works on. */
            subjectId: string | null;
            attempts: number;
            errorCode: string | null;
            errorMessage: string | null;
            /** Format: date-time */
            runAt: string;
            /** Format: date-time */
            createdAt: string;
            startedAt: string | null;
            finishedAt: string | null;
            history: {
              attempt: number;
              outcome: string;
              errorCode: string | null;
              errorMessage: string | null;
              /** Format: date-time */
              startedAt: string;
              /** Format: date-time */
              finishedAt: string;
            }[];
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listAuditEvents: {
    parameters: {
      query?: {
        documentId?: string;
        actorId?: string;
        actorType?: 'member' | 'staff' | 'system';
        event?: (
          | 'DOCUMENT_UPLOAD_STARTED'
          | 'DOCUMENT_UPLOAD_DISCARDED'
          | 'DOCUMENT_UPLOADED'
          | 'DOCUMENT_INTAKE_BY_USER'
          | 'DOCUMENT_SCANNED'
          | 'DOCUMENT_STORED'
          | 'DOCUMENT_VIEWED'
          | 'DOCUMENT_DOWNLOADED'
          | 'DOCUMENT_UPDATED'
          | 'DOCUMENT_SUPERSEDED'
          | 'DOCUMENT_REINSTATED'
          | 'DOCUMENT_ARCHIVED'
          | 'DOCUMENT_RESTORED'
          | 'DOCUMENT_ENRICHMENT_REQUESTED'
          | 'DOCUMENT_ENRICHMENT_FAILED'
          | 'DOCUMENT_SENT_FOR_FIELDS'
          | 'DOCUMENT_FIELDS_EXTRACTED'
          | 'DOCUMENT_FIELDS_VIEWED'
          | 'DOCUMENT_FIELDS_CORRECTED'
          | 'DOCUMENT_FIELDS_REMOVED'
          | 'DOCUMENT_FILED_BY_RULE'
          | 'DOCUMENT_FILED_BY_LEARNING'
          | 'DOCUMENT_SPLIT'
          | 'DOCUMENT_SPLIT_FAILED'
          | 'DOCUMENT_KEPT_WHOLE'
          | 'NOTE_ADDED'
          | 'NOTE_EDITED'
          | 'NOTE_DELETED'
          | 'BULK_EDIT_STARTED'
          | 'BULK_EDIT_UNDONE'
          | 'FOLDER_RENAMED'
          | 'TAG_RENAMED'
          | 'VIEW_SAVED'
          | 'VIEW_DELETED'
          | 'DOCUMENT_RETENTION_EXTENDED'
          | 'DOCUMENT_ENTERED_IN_ERROR'
          | 'DOCUMENT_REFILED'
          | 'DOCUMENT_HARD_DELETED'
          | 'DOCUMENT_DAMAGE_FOUND'
          | 'DOCUMENT_DAMAGE_REPAIRED'
          | 'DOCUMENT_PROCESSING_STARTED'
          | 'DOCUMENT_PROCESSING_COMPLETED'
          | 'DOCUMENT_PROCESSING_FAILED'
          | 'DOCUMENT_PROCESSING_CANCELLED'
          | 'DOCUMENT_PROCESSING_REPAIRED'
          | 'DOCUMENT_REPROCESSING_STARTED'
          | 'DOCUMENT_REPROCESSING_COMPLETED'
          | 'DOCUMENT_REPROCESSING_FAILED'
          | 'REVIEW_REQUESTED'
          | 'REVIEW_APPROVED'
          | 'REVIEW_REJECTED'
          | 'REVIEW_REOPENED'
          | 'REVIEW_WITHDRAWN'
          | 'REVIEW_SAMPLED'
          | 'CORRESPONDENT_CREATED'
          | 'CORRESPONDENT_RENAMED'
          | 'CORRESPONDENTS_MERGED'
          | 'CORRESPONDENT_DELETED'
          | 'MEMORY_RESET'
          | 'LEARNING_RESET'
          | 'RULE_CREATED'
          | 'RULE_UPDATED'
          | 'RULE_DELETED'
          | 'EXPORT_DOWNLOADED'
          | 'REMINDER_SET'
          | 'REMINDER_CHANGED'
          | 'REMINDER_DELETED'
          | 'ACCESS_GRANTED'
          | 'ACCESS_DELEGATED'
          | 'ACCESS_DERIVED'
          | 'ACCESS_REVOKED'
          | 'ACCESS_DENIED'
          | 'ACCESS_REVOCATION_REQUESTED'
          | 'ACCESS_REVOCATION_APPROVED'
          | 'ACCESS_REVOCATION_DECLINED'
          | 'FOLDER_GRANTED'
          | 'FOLDER_GRANT_MOVED'
          | 'FOLDER_GRANT_REVOKED'
          | 'GROUP_CREATED'
          | 'GROUP_UPDATED'
          | 'GROUP_DELETED'
          | 'SHARE_LINK_CREATED'
          | 'SHARE_LINK_USED'
          | 'SHARE_LINK_REVOKED'
          | 'ORIGIN_MANAGER_ASSIGNED'
          | 'ACTING_CUSTODIAN_ASSIGNED'
          | 'CUSTODY_TRANSFER_PROPOSED'
          | 'CUSTODY_TRANSFER_DECLINED'
          | 'CUSTODY_TRANSFERRED'
          | 'LEGAL_HOLD_PLACED'
          | 'LEGAL_HOLD_LIFTED'
          | 'MALWARE_DETECTED'
          | 'RETRY_SCHEDULED'
          | 'RETRY_TRIGGERED'
          | 'RETRY_CANCELLED'
          | 'RESOLVED_BY_ADMIN'
          | 'UPLOADER_NOTIFIED'
          | 'QUARANTINE_EXTENDED'
          | 'QUARANTINE_DELETED'
          | 'FALSE_POSITIVE_OVERRIDE'
          | 'SETTINGS_CHANGED'
          | 'JOB_RETRIED'
          | 'JOB_CANCELLED'
          | 'LANE_PAUSED'
          | 'LANE_RESUMED'
          | 'DUTY_REQUESTED'
          | 'STORE_VERIFICATION_REQUESTED'
          | 'ALERT_ACKNOWLEDGED'
          | 'AUDIT_EXPORTED'
          | 'TENANT_CREATED'
          | 'TENANT_SUSPENDED'
          | 'TENANT_REACTIVATED'
          | 'TENANT_ERASURE_SCHEDULED'
          | 'TENANT_ERASURE_CANCELLED'
          | 'TENANT_ERASED'
          | 'MEMBER_CREATED'
          | 'MEMBER_UPDATED'
          | 'STAFF_CREATED'
          | 'STAFF_UPDATED'
          | 'SIGNED_IN'
          | 'SIGNED_OUT'
          | 'PASSWORD_SET'
          | 'PASSWORD_LINK_REQUESTED'
          | 'SECOND_FACTOR_SET'
          | 'SECOND_FACTOR_REMOVED'
          | 'SECOND_FACTOR_RESET'
          | 'RECOVERY_CODE_USED'
          | 'RECOVERY_CODES_RENEWED'
          | 'IDENTITY_BOUND'
          | 'IDENTITY_UNBOUND'
          | 'FIRST_ADMIN_CORRECTED'
          | 'API_KEY_CREATED'
          | 'API_KEY_REVOKED'
          | 'UPLOAD_TOKEN_CREATED'
          | 'CONNECTOR_CONNECTED'
          | 'CONNECTOR_DISCONNECTED'
          | 'MAILBOX_ADDED'
          | 'MAILBOX_CHANGED'
          | 'MAILBOX_REMOVED'
          | 'MAILBOX_SIGNED_IN'
          | 'MAILBOX_TESTED'
        )[];
        outcome?: 'success' | 'failure' | 'denied';
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        /** @description The `nextCursor` of the page before. */
        cursor?: string;
        /** @description Most items in the page. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['AuditEvent'][];
            /** @description Gets the next page; null on the last. */
            nextCursor: string | null;
          };
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  exportAuditEvents: {
    parameters: {
      query?: {
        documentId?: string;
        actorId?: string;
        actorType?: 'member' | 'staff' | 'system';
        event?: (
          | 'DOCUMENT_UPLOAD_STARTED'
          | 'DOCUMENT_UPLOAD_DISCARDED'
          | 'DOCUMENT_UPLOADED'
          | 'DOCUMENT_INTAKE_BY_USER'
          | 'DOCUMENT_SCANNED'
          | 'DOCUMENT_STORED'
          | 'DOCUMENT_VIEWED'
          | 'DOCUMENT_DOWNLOADED'
          | 'DOCUMENT_UPDATED'
          | 'DOCUMENT_SUPERSEDED'
          | 'DOCUMENT_REINSTATED'
          | 'DOCUMENT_ARCHIVED'
          | 'DOCUMENT_RESTORED'
          | 'DOCUMENT_ENRICHMENT_REQUESTED'
          | 'DOCUMENT_ENRICHMENT_FAILED'
          | 'DOCUMENT_SENT_FOR_FIELDS'
          | 'DOCUMENT_FIELDS_EXTRACTED'
          | 'DOCUMENT_FIELDS_VIEWED'
          | 'DOCUMENT_FIELDS_CORRECTED'
          | 'DOCUMENT_FIELDS_REMOVED'
          | 'DOCUMENT_FILED_BY_RULE'
          | 'DOCUMENT_FILED_BY_LEARNING'
          | 'DOCUMENT_SPLIT'
          | 'DOCUMENT_SPLIT_FAILED'
          | 'DOCUMENT_KEPT_WHOLE'
          | 'NOTE_ADDED'
          | 'NOTE_EDITED'
          | 'NOTE_DELETED'
          | 'BULK_EDIT_STARTED'
          | 'BULK_EDIT_UNDONE'
          | 'FOLDER_RENAMED'
          | 'TAG_RENAMED'
          | 'VIEW_SAVED'
          | 'VIEW_DELETED'
          | 'DOCUMENT_RETENTION_EXTENDED'
          | 'DOCUMENT_ENTERED_IN_ERROR'
          | 'DOCUMENT_REFILED'
          | 'DOCUMENT_HARD_DELETED'
          | 'DOCUMENT_DAMAGE_FOUND'
          | 'DOCUMENT_DAMAGE_REPAIRED'
          | 'DOCUMENT_PROCESSING_STARTED'
          | 'DOCUMENT_PROCESSING_COMPLETED'
          | 'DOCUMENT_PROCESSING_FAILED'
          | 'DOCUMENT_PROCESSING_CANCELLED'
          | 'DOCUMENT_PROCESSING_REPAIRED'
          | 'DOCUMENT_REPROCESSING_STARTED'
          | 'DOCUMENT_REPROCESSING_COMPLETED'
          | 'DOCUMENT_REPROCESSING_FAILED'
          | 'REVIEW_REQUESTED'
          | 'REVIEW_APPROVED'
          | 'REVIEW_REJECTED'
          | 'REVIEW_REOPENED'
          | 'REVIEW_WITHDRAWN'
          | 'REVIEW_SAMPLED'
          | 'CORRESPONDENT_CREATED'
          | 'CORRESPONDENT_RENAMED'
          | 'CORRESPONDENTS_MERGED'
          | 'CORRESPONDENT_DELETED'
          | 'MEMORY_RESET'
          | 'LEARNING_RESET'
          | 'RULE_CREATED'
          | 'RULE_UPDATED'
          | 'RULE_DELETED'
          | 'EXPORT_DOWNLOADED'
          | 'REMINDER_SET'
          | 'REMINDER_CHANGED'
          | 'REMINDER_DELETED'
          | 'ACCESS_GRANTED'
          | 'ACCESS_DELEGATED'
          | 'ACCESS_DERIVED'
          | 'ACCESS_REVOKED'
          | 'ACCESS_DENIED'
          | 'ACCESS_REVOCATION_REQUESTED'
          | 'ACCESS_REVOCATION_APPROVED'
          | 'ACCESS_REVOCATION_DECLINED'
          | 'FOLDER_GRANTED'
          | 'FOLDER_GRANT_MOVED'
          | 'FOLDER_GRANT_REVOKED'
          | 'GROUP_CREATED'
          | 'GROUP_UPDATED'
          | 'GROUP_DELETED'
          | 'SHARE_LINK_CREATED'
          | 'SHARE_LINK_USED'
          | 'SHARE_LINK_REVOKED'
          | 'ORIGIN_MANAGER_ASSIGNED'
          | 'ACTING_CUSTODIAN_ASSIGNED'
          | 'CUSTODY_TRANSFER_PROPOSED'
          | 'CUSTODY_TRANSFER_DECLINED'
          | 'CUSTODY_TRANSFERRED'
          | 'LEGAL_HOLD_PLACED'
          | 'LEGAL_HOLD_LIFTED'
          | 'MALWARE_DETECTED'
          | 'RETRY_SCHEDULED'
          | 'RETRY_TRIGGERED'
          | 'RETRY_CANCELLED'
          | 'RESOLVED_BY_ADMIN'
          | 'UPLOADER_NOTIFIED'
          | 'QUARANTINE_EXTENDED'
          | 'QUARANTINE_DELETED'
          | 'FALSE_POSITIVE_OVERRIDE'
          | 'SETTINGS_CHANGED'
          | 'JOB_RETRIED'
          | 'JOB_CANCELLED'
          | 'LANE_PAUSED'
          | 'LANE_RESUMED'
          | 'DUTY_REQUESTED'
          | 'STORE_VERIFICATION_REQUESTED'
          | 'ALERT_ACKNOWLEDGED'
          | 'AUDIT_EXPORTED'
          | 'TENANT_CREATED'
          | 'TENANT_SUSPENDED'
          | 'TENANT_REACTIVATED'
          | 'TENANT_ERASURE_SCHEDULED'
          | 'TENANT_ERASURE_CANCELLED'
          | 'TENANT_ERASED'
          | 'MEMBER_CREATED'
          | 'MEMBER_UPDATED'
          | 'STAFF_CREATED'
          | 'STAFF_UPDATED'
          | 'SIGNED_IN'
          | 'SIGNED_OUT'
          | 'PASSWORD_SET'
          | 'PASSWORD_LINK_REQUESTED'
          | 'SECOND_FACTOR_SET'
          | 'SECOND_FACTOR_REMOVED'
          | 'SECOND_FACTOR_RESET'
          | 'RECOVERY_CODE_USED'
          | 'RECOVERY_CODES_RENEWED'
          | 'IDENTITY_BOUND'
          | 'IDENTITY_UNBOUND'
          | 'FIRST_ADMIN_CORRECTED'
          | 'API_KEY_CREATED'
          | 'API_KEY_REVOKED'
          | 'UPLOAD_TOKEN_CREATED'
          | 'CONNECTOR_CONNECTED'
          | 'CONNECTOR_DISCONNECTED'
          | 'MAILBOX_ADDED'
          | 'MAILBOX_CHANGED'
          | 'MAILBOX_REMOVED'
          | 'MAILBOX_SIGNED_IN'
          | 'MAILBOX_TESTED'
        )[];
        outcome?: 'success' | 'failure' | 'denied';
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': Blob;
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getStats: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Stats'];
        };
      };
      /** @description A problem */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
}
