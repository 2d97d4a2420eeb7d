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
     * @description Open to staff, for their own account.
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
     * @description Open to staff, for their own account.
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
     * @description Open to staff, for their own account.
     */
    get: operations['getSecondFactor'];
    /**
     * Set up or replace your second factor, and end your other sessions
     * @description Open to staff, for their own account.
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
     * @description Open to staff, for their own account.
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
     * @description Open to staff, for their own account.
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
     * @description Open to staff, for their own account.
     */
    get: operations['listApiKeys'];
    put?: never;
    /**
     * Make an API key that acts as you
     * @description Nobody can make a key for somebody else, and no key can make a stronger one.
     *
     *     Open to staff, for their own account.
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
     * @description Open to staff, for their own account.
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
     * @description Open to staff, for their own account.
     */
    get: operations['getLanguage'];
    /**
     * Set the language of your mails and of the app
     * @description Open to staff, for their own account.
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
     * Get your account
     * @description Open to staff, for their own account.
     */
    get: operations['getMe'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/staff': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the staff by name
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listStaff'];
    put?: never;
    /**
     * Add a staff account
     * @description Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['addStaff'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/staff/{staffId}': {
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
     * Rename, disable or enable a staff account, or change its role or pillars
     * @description Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    patch: operations['updateStaff'];
    trace?: never;
  };
  '/api/v1/staff/{staffId}/second-factor': {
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
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    delete: operations['resetSecondFactor'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/staff/{staffId}/identity': {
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
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    delete: operations['unbindIdentity'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenants': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List tenants by slug
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listTenants'];
    put?: never;
    /**
     * Create a tenant with its first admin or a service account
     * @description Staff cannot add members or keys to it afterwards, and its policy is final.
     *
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['createTenant'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenants/{tenantId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a tenant with its caps and usage
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['getTenant'];
    put?: never;
    post?: never;
    /**
     * Erase a suspended tenant after a grace
     * @description Its rows, objects and key go for good, and the event `TENANT_ERASED` is the receipt. Asking again sets a new time.
     *
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    delete: operations['eraseTenant'];
    options?: never;
    head?: never;
    /**
     * Change a tenant's caps and quotas, pause its processing, or suspend it
     * @description A null cap goes back to the default, and a null quota is none. A paused tenant can still upload, and gets its mail.
     *
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    patch: operations['updateTenant'];
    trace?: never;
  };
  '/api/v1/tenants/{tenantId}/first-admin': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a tenant's first admin, and whether their invitation is still open
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['getFirstAdmin'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenants/{tenantId}/first-admin/invitation': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Invite a tenant's first admin again, at the same or a corrected address
     * @description A correction voids the earlier links, and is refused once the tenant has a sign-in, key or document.
     *
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['inviteFirstAdmin'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/staff/{staffId}/invitation': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Invite one of the staff again who has not accepted
     * @description Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['inviteStaffAgain'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenants/{tenantId}/erasure': {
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
     * Cancel a tenant's erasure during its grace
     * @description The tenant stays suspended.
     *
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    delete: operations['cancelTenantErasure'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenants/{tenantId}/usage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a tenant's usage by day or month, and its quotas
     * @description Deleting a document takes nothing from what it has used.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['getTenantUsage'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tenants/{tenantId}/usage/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download a tenant's usage as CSV
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['exportTenantUsage'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/stats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * How processing stands, over all tenants
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['getQueueStats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/getQueueStats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * How processing stands, over all tenants
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['getQueueStatsRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/snapshots': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Hourly figures for charts, oldest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listSnapshots'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/active': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the documents under way, oldest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listProcessing'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/listProcessing': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * List the documents under way, oldest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['listProcessingRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/failed': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the documents that are retrying or need attention, latest failure first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listFailed'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/listFailed': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * List the documents that are retrying or need attention, latest failure first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['listFailedRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/infected': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the documents in quarantine, latest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listInfected'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/listInfected': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * List the documents in quarantine, latest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['listInfectedRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List how processing ended, latest first
     * @description A document that was processed more than once has an entry for each time.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/listHistory': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * List how processing ended, latest first
     * @description A document that was processed more than once has an entry for each time.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['listHistoryRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/history/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download the history as CSV
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['exportHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/damaged': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the documents whose stored files are damaged, latest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listDamaged'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/store/verifications': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Compare every stored file with its hash
     * @description One verification runs at a time. The job's result has the number of `documents` that were verified.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['verifyStore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/documents/{documentId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * A document's state, scan result, attempts and events
     * @description The latest 200 of each. The events of a purged document remain in `/audit`.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['getDocument'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/getDocument': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * A document's state, scan result, attempts and events
     * @description The latest 200 of each. The events of a purged document remain in `/audit`.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['getDocumentRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/ids': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Find the documents, or else the jobs, whose id ends like this
     * @description The console and the register of records show the last eight characters of an id. At most 10 are listed.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['findByShortId'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/documents/{documentId}/retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Run a waiting retry now, or retry a dead letter with fresh attempts
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['retryDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/retryDocument': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Run a waiting retry now, or retry a dead letter with fresh attempts
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['retryDocumentRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/documents/{documentId}/cancel-retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Give up on a waiting retry, so that the document needs attention
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['cancelRetry'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/cancelRetry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Give up on a waiting retry, so that the document needs attention
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['cancelRetryRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/documents/{documentId}/notify-uploader': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Tell the uploader again that a file is infected or failed
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['notifyUploader'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/notifyUploader': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Tell the uploader again that a file is infected or failed
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['notifyUploaderRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/documents/{documentId}/extend-quarantine': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Keep an infected file 30 days longer
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['extendQuarantine'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/extendQuarantine': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Keep an infected file 30 days longer
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['extendQuarantineRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/documents/{documentId}/resolve': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Archive a document that failed, and tell its uploader the reason
     * @description A clean custodial document becomes STORED instead.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['resolveDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/resolveDocument': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Archive a document that failed, and tell its uploader the reason
     * @description A clean custodial document becomes STORED instead.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['resolveDocumentRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/documents/{documentId}/override': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Declare a finding a false positive, and scan again
     * @description Waives that one signature for that one document. clamd reports only its first match, so the waived signature can hide another in the same file.
     *
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['overrideInfected'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/overrideInfected': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Declare a finding a false positive, and scan again
     * @description Waives that one signature for that one document. clamd reports only its first match, so the waived signature can hide another in the same file.
     *
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['overrideInfectedRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/documents/{documentId}/delete-infected': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Delete an infected file from the database and the store
     * @description Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['deleteInfected'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/deleteInfected': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Delete an infected file from the database and the store
     * @description Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['deleteInfectedRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/bulk-retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Retry many documents, by their ids or by a filter
     * @description Up to 1000 a call, each in its own transaction. They run under the usual caps.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['bulkRetry'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/bulkRetry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Retry many documents, by their ids or by a filter
     * @description Up to 1000 a call, each in its own transaction. They run under the usual caps.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['bulkRetryRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/processing/settings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * The settings in force
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['getSettings'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    /**
     * Change settings, on every replica at once
     * @description Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    patch: operations['updateSettings'];
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/getSettings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * The settings in force
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['getSettingsRpc'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/rpc/documentProcessing/updateSettings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Change settings, on every replica at once
     * @description Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['updateSettingsRpc'];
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
     * List jobs of every type, newest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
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
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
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
  '/api/v1/jobs/{jobId}/retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Run a waiting job now, or a dead or cancelled one again
     * @description For the scan or reading of a document, this acts on the document too.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['retryJob'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/jobs/{jobId}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Cancel a job, or dismiss a dead one
     * @description For the scan or reading of a document, this acts on the document too.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['cancelJob'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/workers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the live workers
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listWorkers'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/lanes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the lanes with their caps and depths
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listLanes'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/lanes/{lane}': {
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
     * Change a lane's caps
     * @description Null gives up the lane's own cap.
     *
     *     Open to ADMIN staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    patch: operations['updateLane'];
    trace?: never;
  };
  '/api/v1/lanes/{lane}/pause': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Start no more jobs in a lane; running ones finish
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['pauseLane'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/lanes/{lane}/resume': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Let a paused lane start jobs again
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['resumeLane'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/duties': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the scheduler's cron tasks with their last runs
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listDuties'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/duties/{duty}/run': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Run a cron task now
     * @description The job's result is the task's report. While a run is waiting or under way, its job is given.
     *
     *     Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['runDuty'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/alerts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List alerts, newest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    get: operations['listAlerts'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/alerts/{alertId}/acknowledge': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Acknowledge an alert, so that it stops repeating
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
     */
    post: operations['acknowledgeAlert'];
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
     * List the platform's audit events, newest first
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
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
     * Download the platform's audit events as CSV
     * @description Open to staff with the pillar PLATFORM_OPERATIONS or ALL.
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
    Staff: {
      /** Format: uuid */
      id: string;
      email: string;
      name: string;
      /** @enum {string} */
      role: 'ADMIN' | 'SUPPORT';
      /** @description Areas of responsibility. `PLATFORM_OPERATIONS` and `ALL` give access to this API. */
      pillars: string[];
      disabled: boolean;
      /** @description False until an invitation is accepted. */
      hasPassword: boolean;
      hasSecondFactor: boolean;
      /** @description Bound to an identity provider. */
      hasIdentity: boolean;
      /** Format: date-time */
      createdAt: string;
    };
    Tenant: {
      /** Format: uuid */
      id: string;
      slug: string;
      name: string;
      /** @enum {string} */
      policy: 'standard' | 'custodial';
      /** @description It was created with a service account. */
      managed: boolean;
      /** @description Most pending documents; null means the platform's limit. */
      maxQueued: number | null;
      /** @description Most running jobs a lane; null means the lane's cap. */
      maxConcurrent: number | null;
      /** @description The quota for all originals, the bin included. */
      maxStorageBytes: number | null;
      /** @description The quota of pages read in a UTC month. */
      maxPagesPerMonth: number | null;
      pausedAt: string | null;
      suspendedAt: string | null;
      erasure: {
        /** Format: date-time */
        eraseAt: string;
        /** @description Until then it can be undone. */
        startedAt: string | null;
      } | null;
      usage?: components['schemas']['TenantUsage'];
      /** Format: date-time */
      createdAt: string;
    };
    TenantUsage: {
      documents: number;
      bytes: number;
      /** @description Of the documents that exist and have pages. `GET /tenants/{id}/usage` counts the pages read. */
      pages: number;
      /** @description What outside engines charged for extracting the documents that still exist. */
      costCents: number;
    };
    FirstAdmin: {
      /** Format: uuid */
      id: string;
      email: string;
      name: string;
      /** @description They have not accepted their invitation yet. */
      isInvited: boolean;
      /** @description The tenant has had no sign-in, key or document. */
      isCorrectable: boolean;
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
    QueueStats: {
      processing: number;
      failedAwaitingRetry: number;
      failedNeedsAttention: number;
      infected: number;
      /** @description Since midnight UTC. */
      processedToday: number;
      /** @description Percent. Users' bad and infected files count neither way. */
      successRate24h: number;
      /** @description Percent of the processed documents that were ready in time. */
      slaCompliance24h: number;
      mostCommonError: {
        code: string;
        count: number;
      } | null;
      /** @description Null while no scan worker has reached clamd. */
      scanner: components['schemas']['Scanner'] | null;
    };
    Scanner: {
      engine: string;
      officialSignatures: boolean;
      signaturesVersion: number | null;
      signaturesBuiltAt: string | null;
      signatureAgeHours: number | null;
      /** @description Set when there is no real malware protection. */
      warning: string | null;
    };
    Snapshot: {
      /** Format: date-time */
      hour: string;
      succeeded: number;
      failed: number;
      /** @description Failed by the fault of the user's file. */
      rejected: number;
      infected: number;
      successRate: number;
      slaCompliance: number;
      medianSeconds: number | null;
      p95Seconds: number | null;
      /** @description Just after the hour; null if no scheduler was running then. */
      processing: number | null;
      /** @description Just after the hour; null if no scheduler was running then. */
      awaitingRetry: number | null;
      /** @description Just after the hour; null if no scheduler was running then. */
      needsAttention: number | null;
      /** @description Just after the hour; null if no scheduler was running then. */
      readyJobs: number | null;
    };
    ProcessingDocument: {
      /** Format: uuid */
      id: string;
      tenant: {
        /** Format: uuid */
        id: string;
        slug: string;
        name: string;
      };
      uploader: {
        /** Format: uuid */
        id: string;
        name: string;
        email: string;
      };
      /** @description Null in a custodial tenant, and once the document is purged. */
      fileName: string | null;
      size: number;
      stage: ('upload' | 'scan' | 'extract') | null;
      progress: number | null;
      reprocessing: boolean;
      /** Format: date-time */
      startedAt: string;
      elapsedSeconds: number;
      /** @description Why no job is running for it; null while one is. */
      waitReason:
        | (
            | 'paused'
            | 'no_worker'
            | 'dependency_down'
            | 'tenant_cap'
            | 'global_cap'
            | 'group_limit'
            | 'workers_busy'
            | 'scheduled'
            | 'no_job'
          )
        | null;
    };
    FailedDocument: {
      /** Format: uuid */
      id: string;
      tenant: {
        /** Format: uuid */
        id: string;
        slug: string;
        name: string;
      };
      uploader: {
        /** Format: uuid */
        id: string;
        name: string;
        email: string;
      };
      /** @description Null in a custodial tenant, and once the document is purged. */
      fileName: string | null;
      size: number;
      /** @enum {string} */
      state: 'retrying' | 'needs_attention';
      stage: ('upload' | 'scan' | 'extract') | null;
      errorType: ('TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT' | 'INFECTED') | null;
      errorCode: string | null;
      errorMessage: string | null;
      errorStack: string | null;
      /** @description It is `TRANSIENT_EXHAUSTED` because staff cancelled its retry. */
      retryCancelled: boolean;
      attemptCount: number;
      maxAttempts: number | null;
      /** @description When the last attempt ended. */
      failedAt: string | null;
      nextRetryAt: string | null;
      storageKey: string | null;
    };
    InfectedDocument: {
      /** Format: uuid */
      id: string;
      tenant: {
        /** Format: uuid */
        id: string;
        slug: string;
        name: string;
      };
      uploader: {
        /** Format: uuid */
        id: string;
        name: string;
        email: string;
      };
      /** @description Null in a custodial tenant, and once the document is purged. */
      fileName: string | null;
      size: number;
      signature: string | null;
      engine: string | null;
      detectedAt: string | null;
      deletionAt: string | null;
      /** @description The same file was uploaded again, so this one cannot be processed. */
      replaced: boolean;
    };
    HistoryEntry: {
      /** Format: uuid */
      id: string;
      tenant: {
        /** Format: uuid */
        id: string;
        slug: string;
        name: string;
      };
      uploader: {
        /** Format: uuid */
        id: string;
        name: string;
        email: string;
      };
      /** @description Null in a custodial tenant, and once the document is purged. */
      fileName: string | null;
      size: number;
      /** @enum {string} */
      outcome: 'active' | 'stored' | 'resolved' | 'cancelled' | 'deleted';
      errorType: ('TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT' | 'INFECTED') | null;
      errorCode: string | null;
      attempts: number;
      /** Format: date-time */
      startedAt: string;
      /** Format: date-time */
      completedAt: string;
      durationSeconds: number;
      purged: boolean;
    };
    DamagedDocument: {
      /** Format: uuid */
      id: string;
      tenant: {
        /** Format: uuid */
        id: string;
        slug: string;
        name: string;
      };
      uploader: {
        /** Format: uuid */
        id: string;
        name: string;
        email: string;
      };
      /** @description Null in a custodial tenant, and once the document is purged. */
      fileName: string | null;
      size: number;
      damage: ('missing' | 'altered' | 'unreadable' | 'derived') | null;
      /** @description When it was found. */
      damagedAt: string | null;
      /** @description The object to put back from a backup. */
      storageKey: string | null;
      sha256: string | null;
    };
    DocumentDetail: {
      /** Format: uuid */
      id: string;
      tenant: {
        /** Format: uuid */
        id: string;
        slug: string;
        name: string;
      };
      uploader: {
        /** Format: uuid */
        id: string;
        name: string;
        email: string;
      };
      /** @description Null in a custodial tenant, and once the document is purged. */
      fileName: string | null;
      size: number;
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
      mediaType: string;
      pageCount: number | null;
      progress: number | null;
      /** @description The same file was uploaded again, so this one cannot be processed. */
      replaced: boolean;
      /** Format: date-time */
      createdAt: string;
      processingStartedAt: string | null;
      completedAt: string | null;
      stage: ('upload' | 'scan' | 'extract') | null;
      errorType: ('TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT' | 'INFECTED') | null;
      errorCode: string | null;
      errorMessage: string | null;
      errorStack: string | null;
      /** @description It is `TRANSIENT_EXHAUSTED` because staff cancelled its retry. */
      retryCancelled: boolean;
      attemptCount: number;
      maxAttempts: number | null;
      /** @description When the last attempt ended. */
      failedAt: string | null;
      nextRetryAt: string | null;
      storageKey: string | null;
      scan: {
        verdict: ('clean' | 'infected' | 'incomplete') | null;
        signature: string | null;
        engine: string | null;
        scannedAt: string | null;
        waivedSignatures: string[];
        quarantineUntil: string | null;
      };
      /** @description Why no job is running for it; null while one is. */
      waitReason:
        | (
            | 'paused'
            | 'no_worker'
            | 'dependency_down'
            | 'tenant_cap'
            | 'global_cap'
            | 'group_limit'
            | 'workers_busy'
            | 'scheduled'
            | 'no_job'
          )
        | null;
      attempts: components['schemas']['Attempt'][];
      events: components['schemas']['AuditEvent'][];
    };
    Attempt: {
      /** Format: uuid */
      jobId: string;
      type: string;
      attempt: number;
      /** @enum {string} */
      outcome: 'done' | 'failed' | 'lost' | 'cancelled' | 'snoozed' | 'released';
      /** Format: uuid */
      workerId: string;
      /** Format: date-time */
      startedAt: string;
      /** Format: date-time */
      finishedAt: string;
      errorType: string | null;
      errorCode: string | null;
      errorMessage: string | null;
      errorStack: string | null;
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
    ActionResult: {
      /** Format: uuid */
      id: string;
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
      quarantineUntil: string | null;
    };
    Cause: {
      reason: components['schemas']['Reason'];
      /** @description The figures and names that go with the reason. */
      params?: {
        [key: string]: string | number | null;
      };
    };
    Settings: {
      autoRetryEnabled: boolean;
      maxRetryAttempts: number;
      retryIntervalSeconds: number;
      retryBackoffMultiplier: number;
      maxQueuedPerOrg: number;
      infectedRetentionDays: number;
      alertEmailEnabled: boolean;
      alertEmailRecipients: string[];
      /** @description Events stay longer while their document exists, and at least six years in custodial tenants. */
      auditRetentionDays: number;
      /** @description From upload to ready. */
      slaTargetSeconds: number;
      /** @description The share of documents that must be ready in that time. */
      slaTargetPercent: number;
      /** @description If empty, the alert recipients. */
      securityEmailRecipients: string[];
      /** @description Also mail the warning that documents need attention. */
      alertEmailOnAttention: boolean;
      /** @description How often a critical alert repeats until it is acknowledged. */
      alertRepeatMinutes: number;
      alertAttentionWarning: number;
      alertAttentionCritical: number;
      alertSuccessWarningPercent: number;
      alertSuccessCriticalPercent: number;
      alertInfectedPerDay: number;
      alertAwaitingRetry: number;
      alertQueuedJobs: number;
      alertDeadJobsPerHour: number;
      alertOldestReadyMinutes: number;
      alertPausedMinutes: number;
      alertNoWorkerMinutes: number;
      alertSignatureAgeHours: number;
      /** @description Jobs that one tenant may run at once. It holds in each of the scan, import and extract lanes that has no cap of its own. */
      maxConcurrentPerOrg: number;
      /** @description Jobs that may run at once. It holds in each of the scan, import and extract lanes that has no cap of its own. */
      globalMaxConcurrent: number;
    };
    Job: {
      /** Format: uuid */
      id: string;
      /** @description All `f` for work that belongs to no tenant. */
      tenantId: string;
      type: string;
      /** @enum {string} */
      lane: 'scan' | 'import' | 'extract' | 'deliver';
      /** @enum {string} */
      status: 'queued' | 'running' | 'failed' | 'done' | 'dead' | 'cancelled';
      /** @enum {string} */
      priority: 'priority' | 'standard' | 'bulk';
      /** @description Why a queued job has not started. */
      waitReason?:
        | (
            | 'paused'
            | 'no_worker'
            | 'dependency_down'
            | 'tenant_cap'
            | 'global_cap'
            | 'group_limit'
            | 'workers_busy'
            | 'scheduled'
          )
        | null;
      attempts: number;
      subjectId: string | null;
      payload: unknown;
      result: unknown;
      errorCode: string | null;
      errorMessage: string | null;
      workerId: string | null;
      traceparent: string | null;
      createdBy: string | null;
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      runAt: string;
      startedAt: string | null;
      finishedAt: string | null;
    };
    Worker: {
      /** @enum {string} */
      lane: 'scan' | 'import' | 'extract' | 'deliver';
      /** Format: uuid */
      id: string;
      host: string;
      pid: number;
      slots: number;
      running: number;
      dependenciesDown: string[];
      info: {
        [key: string]: unknown;
      };
      /** Format: date-time */
      startedAt: string;
      /** Format: date-time */
      seenAt: string;
    };
    Lane: {
      /** @enum {string} */
      lane: 'scan' | 'import' | 'extract' | 'deliver';
      maxRunning: number;
      maxRunningPerTenant: number;
      pausedAt: string | null;
      /** @description Those whose dependencies are all up. */
      workers: number;
      ready: number;
      /** @description Ready jobs that the caps would let start now. */
      claimable: number;
      running: number;
      awaitingRetry: number;
      delayed: number;
      dead: number;
      oldestReadySeconds: number;
    };
    LaneLimits: {
      /** @enum {string} */
      lane: 'scan' | 'import' | 'extract' | 'deliver';
      maxRunning: number;
      maxRunningPerTenant: number;
      pausedAt: string | null;
    };
    Duty: {
      name: string;
      /** @description A cron pattern, in UTC. */
      schedule: string;
      lastStartedAt: string | null;
      lastFinishedAt: string | null;
      lastReport: {
        [key: string]: number;
      } | null;
      lastError: string | null;
    };
    Alert: {
      /** Format: uuid */
      id: string;
      /** @description Also the heading of its entry in the runbook. */
      rule: string;
      lane: ('scan' | 'import' | 'extract' | 'deliver') | null;
      /** @enum {string} */
      severity: 'warning' | 'critical';
      summary: string;
      /** @description The figures of the summary. */
      params: {
        [key: string]: string | number | null;
      } | null;
      channels: ('ops_mail' | 'security_mail' | 'pager')[];
      firedAt: string | null;
      acknowledgedAt: string | null;
      acknowledgedBy: string | null;
      resolvedAt: string | null;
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
          'application/json': components['schemas']['Staff'];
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
  listStaff: {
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
            items: components['schemas']['Staff'][];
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
  addStaff: {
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
          role: 'ADMIN' | 'SUPPORT';
          /**
           * @description Areas of responsibility. `PLATFORM_OPERATIONS` and `ALL` give access to this API.
           * @default [
           *       "PLATFORM_OPERATIONS"
           *     ]
           */
          pillars?: string[];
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
          'application/json': components['schemas']['Staff'];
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
  updateStaff: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        staffId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          name?: string;
          /** @enum {string} */
          role?: 'ADMIN' | 'SUPPORT';
          /** @description Areas of responsibility. `PLATFORM_OPERATIONS` and `ALL` give access to this API. */
          pillars?: string[];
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
          'application/json': components['schemas']['Staff'];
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
  resetSecondFactor: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        staffId: string;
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
        staffId: string;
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
  listTenants: {
    parameters: {
      query?: {
        /** @description A part of the slug or name. */
        q?: string;
        /** @description `false` is faster where tenants are large. */
        usage?: boolean;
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
            items: components['schemas']['Tenant'][];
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
  createTenant: {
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
          /** @description What members type to sign in. */
          slug: string;
          name: string;
          /**
           * @default standard
           * @enum {string}
           */
          policy?: 'standard' | 'custodial';
          /** @description Needed unless the tenant is managed. */
          admin?: {
            /** Format: email */
            email: string;
            name: string;
            /** @description Only under `dpq up`. Without it, an invitation is mailed. */
            password?: string;
          };
          /**
           * @description In place of `admin`: makes a service account and returns its key. The tenant's members see this.
           * @default false
           */
          managed?: boolean;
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
            slug: string;
            serviceAccount?: {
              /** Format: uuid */
              id: string;
              /** @description A key for upload-api. It is shown only this once. */
              key: string;
            };
          };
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
  getTenant: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        tenantId: string;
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
  eraseTenant: {
    parameters: {
      query?: {
        /** @description For this long it can be undone. */
        graceDays?: number;
      };
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        tenantId: string;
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
          'application/json': components['schemas']['Tenant'];
        };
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
  updateTenant: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        tenantId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          maxQueued?: number | null;
          maxConcurrent?: number | null;
          maxStorageBytes?: number | null;
          maxPagesPerMonth?: number | null;
          paused?: boolean;
          /** @description Its requests answer 403 and its jobs wait. `false` also cancels a scheduled erasure. */
          suspended?: boolean;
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
  getFirstAdmin: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        tenantId: string;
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
          'application/json': components['schemas']['FirstAdmin'];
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
  inviteFirstAdmin: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        tenantId: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** Format: email */
          email?: string;
          name?: string;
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
          'application/json': components['schemas']['FirstAdmin'];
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
  inviteStaffAgain: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        staffId: string;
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
  cancelTenantErasure: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        tenantId: string;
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
          'application/json': components['schemas']['Tenant'];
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
  getTenantUsage: {
    parameters: {
      query?: {
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        groupBy?: 'day' | 'month';
      };
      header?: never;
      path: {
        tenantId: string;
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
  exportTenantUsage: {
    parameters: {
      query?: {
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        groupBy?: 'day' | 'month';
      };
      header?: never;
      path: {
        tenantId: string;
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
  getQueueStats: {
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
          'application/json': components['schemas']['QueueStats'];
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
  getQueueStatsRpc: {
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
            data: components['schemas']['QueueStats'];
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
  listSnapshots: {
    parameters: {
      query?: {
        /** @description How far to look back. */
        hours?: number;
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
            items: components['schemas']['Snapshot'][];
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
  listProcessing: {
    parameters: {
      query?: {
        tenantId?: string;
        uploaderId?: string;
        /** @description A part of the file name. Never finds custodial documents. */
        q?: string;
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        stage?: 'upload' | 'scan' | 'extract';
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
            documents: components['schemas']['ProcessingDocument'][];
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
  listProcessingRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** Format: uuid */
          tenantId?: string;
          /** Format: uuid */
          uploaderId?: string;
          /** @description A part of the file name. Never finds custodial documents. */
          q?: string;
          /** @description From this time or UTC day on. */
          from?: string;
          /** @description Before this time, or up to the end of this UTC day. */
          to?: string;
          /** @enum {string} */
          stage?: 'upload' | 'scan' | 'extract';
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
              documents: components['schemas']['ProcessingDocument'][];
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
  listFailed: {
    parameters: {
      query?: {
        tenantId?: string;
        uploaderId?: string;
        /** @description A part of the file name. Never finds custodial documents. */
        q?: string;
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        state?: 'retrying' | 'needs_attention';
        errorType?: 'TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT';
        errorCode?:
          | 'CORRUPT_FILE'
          | 'UNSUPPORTED_FORMAT'
          | 'PASSWORD_PROTECTED'
          | 'UNSCANNABLE'
          | 'LIMIT_EXCEEDED'
          | 'STORED_FILE_DAMAGED'
          | 'INVALID_JOB'
          | 'UPSTREAM_REJECTED'
          | 'RECONNECT_REQUIRED'
          | 'INFECTED'
          | 'STORED_FILE_MISSING'
          | 'DEPENDENCY_DOWN'
          | 'UPSTREAM_FAILED'
          | 'RATE_LIMITED'
          | 'TIMEOUT'
          | 'WORKER_LOST'
          | 'STOPPED'
          | 'INTERNAL';
        stage?: 'upload' | 'scan' | 'extract';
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
            documents: components['schemas']['FailedDocument'][];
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
  listFailedRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** Format: uuid */
          tenantId?: string;
          /** Format: uuid */
          uploaderId?: string;
          /** @description A part of the file name. Never finds custodial documents. */
          q?: string;
          /** @description From this time or UTC day on. */
          from?: string;
          /** @description Before this time, or up to the end of this UTC day. */
          to?: string;
          /** @enum {string} */
          state?: 'retrying' | 'needs_attention';
          /** @enum {string} */
          errorType?: 'TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT';
          /** @enum {string} */
          errorCode?:
            | 'CORRUPT_FILE'
            | 'UNSUPPORTED_FORMAT'
            | 'PASSWORD_PROTECTED'
            | 'UNSCANNABLE'
            | 'LIMIT_EXCEEDED'
            | 'STORED_FILE_DAMAGED'
            | 'INVALID_JOB'
            | 'UPSTREAM_REJECTED'
            | 'RECONNECT_REQUIRED'
            | 'INFECTED'
            | 'STORED_FILE_MISSING'
            | 'DEPENDENCY_DOWN'
            | 'UPSTREAM_FAILED'
            | 'RATE_LIMITED'
            | 'TIMEOUT'
            | 'WORKER_LOST'
            | 'STOPPED'
            | 'INTERNAL';
          /** @enum {string} */
          stage?: 'upload' | 'scan' | 'extract';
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
              documents: components['schemas']['FailedDocument'][];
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
  listInfected: {
    parameters: {
      query?: {
        tenantId?: string;
        uploaderId?: string;
        /** @description A part of the file name. Never finds custodial documents. */
        q?: string;
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        signature?: string;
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
            documents: components['schemas']['InfectedDocument'][];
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
  listInfectedRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** Format: uuid */
          tenantId?: string;
          /** Format: uuid */
          uploaderId?: string;
          /** @description A part of the file name. Never finds custodial documents. */
          q?: string;
          /** @description From this time or UTC day on. */
          from?: string;
          /** @description Before this time, or up to the end of this UTC day. */
          to?: string;
          signature?: string;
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
              documents: components['schemas']['InfectedDocument'][];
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
  listHistory: {
    parameters: {
      query?: {
        tenantId?: string;
        uploaderId?: string;
        /** @description A part of the file name. Never finds custodial documents. */
        q?: string;
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        outcome?: 'active' | 'stored' | 'resolved' | 'cancelled' | 'deleted';
        errorType?: 'TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT' | 'INFECTED';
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
            documents: components['schemas']['HistoryEntry'][];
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
  listHistoryRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** Format: uuid */
          tenantId?: string;
          /** Format: uuid */
          uploaderId?: string;
          /** @description A part of the file name. Never finds custodial documents. */
          q?: string;
          /** @description From this time or UTC day on. */
          from?: string;
          /** @description Before this time, or up to the end of this UTC day. */
          to?: string;
          /** @enum {string} */
          outcome?: 'active' | 'stored' | 'resolved' | 'cancelled' | 'deleted';
          /** @enum {string} */
          errorType?: 'TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT' | 'INFECTED';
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
              documents: components['schemas']['HistoryEntry'][];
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
  exportHistory: {
    parameters: {
      query?: {
        tenantId?: string;
        uploaderId?: string;
        /** @description A part of the file name. Never finds custodial documents. */
        q?: string;
        /** @description From this time or UTC day on. */
        from?: string;
        /** @description Before this time, or up to the end of this UTC day. */
        to?: string;
        outcome?: 'active' | 'stored' | 'resolved' | 'cancelled' | 'deleted';
        errorType?: 'TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT' | 'INFECTED';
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
  listDamaged: {
    parameters: {
      query?: {
        tenantId?: string;
        uploaderId?: string;
        /** @description A part of the file name. Never finds custodial documents. */
        q?: string;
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
            documents: components['schemas']['DamagedDocument'][];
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
  verifyStore: {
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
           * Format: uuid
           * @description Only the files of this tenant.
           */
          tenantId?: string;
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
            jobId: string;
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
          'application/json': components['schemas']['DocumentDetail'];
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
            data: components['schemas']['DocumentDetail'];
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
  findByShortId: {
    parameters: {
      query: {
        shortId: string;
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
              /** @enum {string} */
              kind: 'document' | 'job';
              /** Format: uuid */
              id: string;
            }[];
            nextCursor: null;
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
  retryDocument: {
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
          'application/json': components['schemas']['ActionResult'];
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
  retryDocumentRpc: {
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
            data: components['schemas']['ActionResult'];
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
  cancelRetry: {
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
          'application/json': components['schemas']['ActionResult'];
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
  cancelRetryRpc: {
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
            data: components['schemas']['ActionResult'];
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
  notifyUploader: {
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
          'application/json': components['schemas']['ActionResult'];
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
  notifyUploaderRpc: {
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
            data: components['schemas']['ActionResult'];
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
  extendQuarantine: {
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
           * @description The date that is to be put off. Without it, a repeat within a minute does nothing.
           */
          deletionAt?: string;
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
          'application/json': components['schemas']['ActionResult'];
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
  extendQuarantineRpc: {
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
           * Format: date-time
           * @description The date that is to be put off. Without it, a repeat within a minute does nothing.
           */
          deletionAt?: string;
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
            data: components['schemas']['ActionResult'];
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
  resolveDocument: {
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
          'application/json': components['schemas']['ActionResult'];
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
  resolveDocumentRpc: {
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
          reason: string;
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
            data: components['schemas']['ActionResult'];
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
  overrideInfected: {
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
          'application/json': components['schemas']['ActionResult'];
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
  overrideInfectedRpc: {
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
          reason: string;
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
            data: components['schemas']['ActionResult'];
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
  deleteInfected: {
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
          'application/json': {
            /** Format: uuid */
            id: string;
            /** @constant */
            deleted: true;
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
  deleteInfectedRpc: {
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
            data: {
              /** Format: uuid */
              id: string;
              /** @constant */
              deleted: true;
            };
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
  bulkRetry: {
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
          documentIds?: string[];
          filter?: {
            /** Format: uuid */
            tenantId?: string;
            /** Format: uuid */
            uploaderId?: string;
            /** @description A part of the file name. Never finds custodial documents. */
            q?: string;
            /** @description From this time or UTC day on. */
            from?: string;
            /** @description Before this time, or up to the end of this UTC day. */
            to?: string;
            /** @enum {string} */
            state?: 'retrying' | 'needs_attention';
            /** @enum {string} */
            errorType?: 'TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT';
            /** @enum {string} */
            errorCode?:
              | 'CORRUPT_FILE'
              | 'UNSUPPORTED_FORMAT'
              | 'PASSWORD_PROTECTED'
              | 'UNSCANNABLE'
              | 'LIMIT_EXCEEDED'
              | 'STORED_FILE_DAMAGED'
              | 'INVALID_JOB'
              | 'UPSTREAM_REJECTED'
              | 'RECONNECT_REQUIRED'
              | 'INFECTED'
              | 'STORED_FILE_MISSING'
              | 'DEPENDENCY_DOWN'
              | 'UPSTREAM_FAILED'
              | 'RATE_LIMITED'
              | 'TIMEOUT'
              | 'WORKER_LOST'
              | 'STOPPED'
              | 'INTERNAL';
            /** @enum {string} */
            stage?: 'upload' | 'scan' | 'extract';
            /**
             * @description Permanent errors are left out unless this, `errorType` or `errorCode` asks for them.
             * @default false
             */
            includePermanent?: boolean;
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
          'application/json': {
            retried: number;
            results: {
              /** Format: uuid */
              documentId: string;
              /** @enum {string} */
              outcome: 'retried' | 'skipped';
              code: string | null;
              /** @description Why it was skipped. */
              detail: string | null;
              cause?: components['schemas']['Cause'];
            }[];
            /** @description The filter matches further documents: call again. */
            more: boolean;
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
  bulkRetryRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          documentIds?: string[];
          filter?: {
            /** Format: uuid */
            tenantId?: string;
            /** Format: uuid */
            uploaderId?: string;
            /** @description A part of the file name. Never finds custodial documents. */
            q?: string;
            /** @description From this time or UTC day on. */
            from?: string;
            /** @description Before this time, or up to the end of this UTC day. */
            to?: string;
            /** @enum {string} */
            state?: 'retrying' | 'needs_attention';
            /** @enum {string} */
            errorType?: 'TRANSIENT' | 'TRANSIENT_EXHAUSTED' | 'PERMANENT';
            /** @enum {string} */
            errorCode?:
              | 'CORRUPT_FILE'
              | 'UNSUPPORTED_FORMAT'
              | 'PASSWORD_PROTECTED'
              | 'UNSCANNABLE'
              | 'LIMIT_EXCEEDED'
              | 'STORED_FILE_DAMAGED'
              | 'INVALID_JOB'
              | 'UPSTREAM_REJECTED'
              | 'RECONNECT_REQUIRED'
              | 'INFECTED'
              | 'STORED_FILE_MISSING'
              | 'DEPENDENCY_DOWN'
              | 'UPSTREAM_FAILED'
              | 'RATE_LIMITED'
              | 'TIMEOUT'
              | 'WORKER_LOST'
              | 'STOPPED'
              | 'INTERNAL';
            /** @enum {string} */
            stage?: 'upload' | 'scan' | 'extract';
            /**
             * @description Permanent errors are left out unless this, `errorType` or `errorCode` asks for them.
             * @default false
             */
            includePermanent?: boolean;
          };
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
            data: {
              retried: number;
              results: {
                /** Format: uuid */
                documentId: string;
                /** @enum {string} */
                outcome: 'retried' | 'skipped';
                code: string | null;
                /** @description Why it was skipped. */
                detail: string | null;
                cause?: components['schemas']['Cause'];
              }[];
              /** @description The filter matches further documents: call again. */
              more: boolean;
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
  getSettings: {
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
          'application/json': components['schemas']['Settings'];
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
  updateSettings: {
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
          autoRetryEnabled?: boolean;
          maxRetryAttempts?: number;
          retryIntervalSeconds?: number;
          retryBackoffMultiplier?: number;
          maxQueuedPerOrg?: number;
          infectedRetentionDays?: number;
          alertEmailEnabled?: boolean;
          alertEmailRecipients?: string[];
          /** @description Events stay longer while their document exists, and at least six years in custodial tenants. */
          auditRetentionDays?: number;
          /** @description From upload to ready. */
          slaTargetSeconds?: number;
          /** @description The share of documents that must be ready in that time. */
          slaTargetPercent?: number;
          /** @description If empty, the alert recipients. */
          securityEmailRecipients?: string[];
          /** @description Also mail the warning that documents need attention. */
          alertEmailOnAttention?: boolean;
          /** @description How often a critical alert repeats until it is acknowledged. */
          alertRepeatMinutes?: number;
          alertAttentionWarning?: number;
          alertAttentionCritical?: number;
          alertSuccessWarningPercent?: number;
          alertSuccessCriticalPercent?: number;
          alertInfectedPerDay?: number;
          alertAwaitingRetry?: number;
          alertQueuedJobs?: number;
          alertDeadJobsPerHour?: number;
          alertOldestReadyMinutes?: number;
          alertPausedMinutes?: number;
          alertNoWorkerMinutes?: number;
          alertSignatureAgeHours?: number;
          /** @description Jobs that one tenant may run at once. It holds in each of the scan, import and extract lanes that has no cap of its own. */
          maxConcurrentPerOrg?: number;
          /** @description Jobs that may run at once. It holds in each of the scan, import and extract lanes that has no cap of its own. */
          globalMaxConcurrent?: number;
          /** @description These go back to their defaults. */
          reset?: (
            | 'autoRetryEnabled'
            | 'maxRetryAttempts'
            | 'retryIntervalSeconds'
            | 'retryBackoffMultiplier'
            | 'maxQueuedPerOrg'
            | 'infectedRetentionDays'
            | 'alertEmailEnabled'
            | 'alertEmailRecipients'
            | 'auditRetentionDays'
            | 'slaTargetSeconds'
            | 'slaTargetPercent'
            | 'securityEmailRecipients'
            | 'alertEmailOnAttention'
            | 'alertRepeatMinutes'
            | 'alertAttentionWarning'
            | 'alertAttentionCritical'
            | 'alertSuccessWarningPercent'
            | 'alertSuccessCriticalPercent'
            | 'alertInfectedPerDay'
            | 'alertAwaitingRetry'
            | 'alertQueuedJobs'
            | 'alertDeadJobsPerHour'
            | 'alertOldestReadyMinutes'
            | 'alertPausedMinutes'
            | 'alertNoWorkerMinutes'
            | 'alertSignatureAgeHours'
            | 'maxConcurrentPerOrg'
            | 'globalMaxConcurrent'
          )[];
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
          'application/json': components['schemas']['Settings'];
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
  getSettingsRpc: {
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
            data: components['schemas']['Settings'];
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
  updateSettingsRpc: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          autoRetryEnabled?: boolean;
          maxRetryAttempts?: number;
          retryIntervalSeconds?: number;
          retryBackoffMultiplier?: number;
          maxQueuedPerOrg?: number;
          infectedRetentionDays?: number;
          alertEmailEnabled?: boolean;
          alertEmailRecipients?: string[];
          /** @description Events stay longer while their document exists, and at least six years in custodial tenants. */
          auditRetentionDays?: number;
          /** @description From upload to ready. */
          slaTargetSeconds?: number;
          /** @description The share of documents that must be ready in that time. */
          slaTargetPercent?: number;
          /** @description If empty, the alert recipients. */
          securityEmailRecipients?: string[];
          /** @description Also mail the warning that documents need attention. */
          alertEmailOnAttention?: boolean;
          /** @description How often a critical alert repeats until it is acknowledged. */
          alertRepeatMinutes?: number;
          alertAttentionWarning?: number;
          alertAttentionCritical?: number;
          alertSuccessWarningPercent?: number;
          alertSuccessCriticalPercent?: number;
          alertInfectedPerDay?: number;
          alertAwaitingRetry?: number;
          alertQueuedJobs?: number;
          alertDeadJobsPerHour?: number;
          alertOldestReadyMinutes?: number;
          alertPausedMinutes?: number;
          alertNoWorkerMinutes?: number;
          alertSignatureAgeHours?: number;
          /** @description Jobs that one tenant may run at once. It holds in each of the scan, import and extract lanes that has no cap of its own. */
          maxConcurrentPerOrg?: number;
          /** @description Jobs that may run at once. It holds in each of the scan, import and extract lanes that has no cap of its own. */
          globalMaxConcurrent?: number;
          /** @description These go back to their defaults. */
          reset?: (
            | 'autoRetryEnabled'
            | 'maxRetryAttempts'
            | 'retryIntervalSeconds'
            | 'retryBackoffMultiplier'
            | 'maxQueuedPerOrg'
            | 'infectedRetentionDays'
            | 'alertEmailEnabled'
            | 'alertEmailRecipients'
            | 'auditRetentionDays'
            | 'slaTargetSeconds'
            | 'slaTargetPercent'
            | 'securityEmailRecipients'
            | 'alertEmailOnAttention'
            | 'alertRepeatMinutes'
            | 'alertAttentionWarning'
            | 'alertAttentionCritical'
            | 'alertSuccessWarningPercent'
            | 'alertSuccessCriticalPercent'
            | 'alertInfectedPerDay'
            | 'alertAwaitingRetry'
            | 'alertQueuedJobs'
            | 'alertDeadJobsPerHour'
            | 'alertOldestReadyMinutes'
            | 'alertPausedMinutes'
            | 'alertNoWorkerMinutes'
            | 'alertSignatureAgeHours'
            | 'maxConcurrentPerOrg'
            | 'globalMaxConcurrent'
          )[];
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
            data: components['schemas']['Settings'];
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
  listJobs: {
    parameters: {
      query?: {
        status?: ('queued' | 'running' | 'failed' | 'done' | 'dead' | 'cancelled')[];
        lane?: 'scan' | 'import' | 'extract' | 'deliver';
        type?: string;
        tenantId?: string;
        /** @description The document, batch or delivery that it works on. */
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
            /** @description All `f` for work that belongs to no tenant. */
            tenantId: string;
            type: string;
            /** @enum {string} */
            lane: 'scan' | 'import' | 'extract' | 'deliver';
            /** @enum {string} */
            status: 'queued' | 'running' | 'failed' | 'done' | 'dead' | 'cancelled';
            /** @enum {string} */
            priority: 'priority' | 'standard' | 'bulk';
            /** @description Why a queued job has not started. */
            waitReason?:
              | (
                  | 'paused'
                  | 'no_worker'
                  | 'dependency_down'
                  | 'tenant_cap'
                  | 'global_cap'
                  | 'group_limit'
                  | 'workers_busy'
                  | 'scheduled'
                )
              | null;
            attempts: number;
            subjectId: string | null;
            payload: unknown;
            result: unknown;
            errorCode: string | null;
            errorMessage: string | null;
            workerId: string | null;
            traceparent: string | null;
            createdBy: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            runAt: string;
            startedAt: string | null;
            finishedAt: string | null;
            history: components['schemas']['Attempt'][];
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
  retryJob: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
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
          'application/json': components['schemas']['Job'];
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
  cancelJob: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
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
          'application/json': components['schemas']['Job'];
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
  listWorkers: {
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
            items: components['schemas']['Worker'][];
            nextCursor: null;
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
  listLanes: {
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
            items: components['schemas']['Lane'][];
            nextCursor: null;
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
  updateLane: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        lane: 'scan' | 'import' | 'extract' | 'deliver';
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          maxRunning?: number | null;
          maxRunningPerTenant?: number | null;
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
          'application/json': components['schemas']['LaneLimits'];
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
  pauseLane: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        lane: 'scan' | 'import' | 'extract' | 'deliver';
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
          'application/json': components['schemas']['LaneLimits'];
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
  resumeLane: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        lane: 'scan' | 'import' | 'extract' | 'deliver';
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
          'application/json': components['schemas']['LaneLimits'];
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
  listDuties: {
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
            items: components['schemas']['Duty'][];
            nextCursor: null;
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
  runDuty: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        duty: string;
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
          'application/json': {
            /** Format: uuid */
            jobId: string;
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
  listAlerts: {
    parameters: {
      query?: {
        state?: 'firing' | 'resolved';
        severity?: 'warning' | 'critical';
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
            items: components['schemas']['Alert'][];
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
  acknowledgeAlert: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to repeat for 24 hours. */
        'Idempotency-Key'?: string;
      };
      path: {
        alertId: string;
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
          'application/json': components['schemas']['Alert'];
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
        tenantId?: string;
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
        tenantId?: string;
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
}
