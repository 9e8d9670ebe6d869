// Generated from openapi.json by `npm run generate`.
export interface paths {
    "/v1/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What this server offers
         * @description Its features, its limits and the address of delivery. Needs no credential.
         */
        get: operations["getConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This document
         * @description Made from the schemas that the routes check requests against.
         */
        get: operations["getOpenApiDocument"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/actor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who the caller is and what it may do
         * @description Its permissions, its limits and what it has used of them.
         */
        get: operations["getActor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create an account and sign in
         * @description Where registration is by invitation, the address must have one.
         */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in
         * @description Sets the session cookie. Failures are rate-limited. An account with a second factor gets 401 `second_factor_required`, and goes on with `login/code`.
         */
        post: operations["logIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/login/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish signing in, with a second factor
         * @description From the same browser, within ten minutes. Tries are limited.
         */
        post: operations["finishLogIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Sign out
         * @description Ends this session alone.
         */
        get: operations["logOut"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The signed-in user
         * @description 401 without a session.
         */
        get: operations["getCurrentUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Mail a verification code
         * @description The reply has the state of the mail.
         */
        get: operations["sendVerificationCode"];
        put?: never;
        /**
         * Verify the email address
         * @description Takes the code that was mailed. Tries are limited.
         */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/forgot-1": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a code for resetting a password
         * @description The first of three steps. Its `resetId` ties the others to it.
         */
        post: operations["requestPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/forgot-2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give the code for a reset, from the same browser
         * @description The second of three steps. Tries are limited.
         */
        post: operations["confirmPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/forgot-3": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set the new password, which ends every session
         * @description The last of three steps.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the password, which ends the other sessions
         * @description Takes the present password too.
         */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/saveprofile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change the name, the picture or the language
         * @description A picture is stored as a PNG of at most 512 pixels a side.
         */
        put: operations["saveProfile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/get/user/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Someone who shares a workspace with the user
         * @description Anyone else is a 404.
         */
        get: operations["getUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/security": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How the user signs in
         * @description It tells what the calls that ask for proof will take.
         */
        get: operations["getSecurity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/totp/prepare": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a secret for an authenticator
         * @description Signing in is unchanged until it is enabled. `uri` is for a QR code.
         */
        post: operations["prepareSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/totp/enable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn the second factor on, with the authenticator's first code
         * @description Ends the other sessions. The recovery codes are shown this once.
         */
        post: operations["enableSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/totp/recovery-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace the recovery codes
         * @description The earlier ones stop working.
         */
        post: operations["renewRecoveryCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/totp/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn the second factor off
         * @description Its recovery codes go with it.
         */
        post: operations["disableSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where the user is signed in
         * @description This session first, and then the most recently used.
         */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/sessions/{id}": {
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
         * End one of the user's sessions
         * @description It takes effect at once.
         */
        delete: operations["endSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/oidc/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Send the browser to the issuer
         * @description For a link, and not for `fetch`. 404 without `OIDC_ISSUER`.
         */
        get: operations["startSingleSignOn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/oidc/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where the issuer sends the browser back to
         * @description Signs in and opens the console, or its sign-in page with the reason why not.
         */
        get: operations["finishSingleSignOn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/get/myworkspaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The user's workspaces
         * @description Those that the signed-in user is a member of.
         */
        get: operations["listWorkspaces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/get/{workspaceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One workspace
         * @description With its settings. Needs `settings:read`.
         */
        get: operations["getWorkspace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a workspace
         * @description The signed-in user becomes its Owner.
         */
        post: operations["createWorkspace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/use": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Choose the workspace for requests that name none
         * @description A request can name another in `X-Workspace-Id`.
         */
        post: operations["chooseWorkspace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/savesettings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change settings
         * @description Saves all the fields that are sent, or none. Needs `settings:manage`, but for `siteRoot`, which needs `files:publish` with the root `/` and no grants. Without `settings:read`, the reply to that has no other field.
         */
        put: operations["saveSettings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/checkdomain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bind the claimed domain, if its DNS record is there
         * @description Needs `settings:manage`.
         */
        post: operations["checkDomain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete the workspace and its files for good
         * @description For the Owner, who confirms it with its name. 423 if anything in it is locked.
         */
        post: operations["deleteWorkspace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The Owner, and then the others as they joined
         * @description Needs `members:read`.
         */
        get: operations["listMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/kick": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove a member, and revoke their API keys
         * @description With `keepKeys`, their keys stay. Needs `members:manage`.
         */
        post: operations["removeMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/promote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a Member an Admin
         * @description For the Owner.
         */
        post: operations["promoteMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/demote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make an Admin a Member
         * @description For the Owner.
         */
        post: operations["demoteMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/handover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make another member the Owner
         * @description For the Owner, who becomes an Admin.
         */
        post: operations["handOverWorkspace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave the workspace, which revokes one's API keys
         * @description For anyone but the Owner.
         */
        post: operations["leaveWorkspace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave every workspace, and delete the user's account
         * @description Their files stay. 409 while they own a workspace.
         */
        post: operations["deleteAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite an address
         * @description It lasts seven days. For any member, or with `members:manage`.
         */
        post: operations["createInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/invitations/{id}/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail an invitation's link again
         * @description For whoever sent it, or with `members:manage`.
         */
        post: operations["resendInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The pending invitations
         * @description Needs `members:read`.
         */
        get: operations["listInvitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/invitations/{id}": {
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
         * Revoke an invitation
         * @description For whoever sent it, or with `members:manage`.
         */
        delete: operations["revokeInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/get/invitations/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a link invites to
         * @description Needs no credential but the token in the link.
         */
        get: operations["getInvitation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/acceptinvite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an invitation
         * @description It works once, for the address that it was sent to.
         */
        post: operations["acceptInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/get/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The user's notifications, newest first
         * @description Invitations to the signed-in user, and files that came through their links.
         */
        get: operations["listNotifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications/seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark all notifications seen
         * @description For the signed-in user.
         */
        post: operations["markNotificationsSeen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/apikeys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The workspace's API keys
         * @description Without their secrets. For a signed-in Owner or Admin.
         */
        get: operations["listApiKeys"];
        put?: never;
        /**
         * Make an API key, whose secret is shown this once
         * @description By default it has `files:*` and `analytics:read`. For a signed-in Owner or Admin.
         */
        post: operations["createApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/apikeys/{id}": {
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
         * Revoke an API key, and every token that it minted
         * @description For a signed-in Owner or Admin.
         */
        delete: operations["revokeApiKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/embed/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mint a short-lived token for a browser
         * @description Takes an API key, and gives no more than that has. An unknown field is a 400.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/embed/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End every token that has been minted so far for a subject, or for a root
         * @description Later ones work. Takes an API key, or a signed-in Owner or Admin.
         */
        post: operations["revokeTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of one folder's children, or of a search below it
         * @description A filter, such as `tag` or `meta.KEY`, also looks below it. Needs `files:read`.
         */
        get: operations["listEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/entry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One entry, by id, uuid or path. A file's id or path gives its newest version.
         * @description Needs `files:read`.
         */
        get: operations["getEntry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change an entry's tags, metadata, label or expiry
         * @description What is left out stays as it is. Recorded as the change `annotated`.
         */
        patch: operations["annotateEntry"];
        trace?: never;
    };
    "/v1/cdn/storage/getdir/false": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every version, and each empty folder
         * @description As they were at one moment, in one reply. Needs `files:read`.
         */
        get: operations["listAllEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/getdirtrash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that is in the trash
         * @description As they were at one moment, in one reply. Needs `files:read`.
         */
        get: operations["listAllTrash"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/inventory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The paths, sizes, hashes and dates of all that lies below a folder
         * @description As they were at one moment, in one reply and in no order. Needs `files:read`.
         */
        get: operations["listInventory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/sign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A link to one version that expires
         * @description It also ends when the version is overwritten. Needs `files:read`.
         */
        post: operations["signUrl"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All versions of a version's file, newest first
         * @description Needs `files:read`.
         */
        get: operations["listVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/existing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Which of these paths are taken
         * @description For asking before an upload. Needs `files:read`.
         */
        post: operations["findTakenPaths"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/createfile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create an empty file or folder
         * @description Missing folders on the way are created. Needs `files:write`.
         */
        post: operations["createEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/get": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A version's entry and content
         * @description Needs `files:read`.
         */
        post: operations["readFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/bytes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A version's stored bytes, of any size, and from the trash too
         * @description Needs `files:read` and, in the trash, `files:delete`.
         */
        get: operations["streamFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/overwrite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace one version's content
         * @description The version keeps its uuid. Needs `files:write`.
         */
        put: operations["overwriteFile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/saveasnew": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Save text as a new version or, without versions, as a copy
         * @description Needs `files:write`.
         */
        post: operations["saveAsNewVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/minify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Minify a script or a stylesheet, without saving it
         * @description Needs `files:write`.
         */
        put: operations["minify"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/movesingle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rename or move a file
         * @description One version of several becomes a file of its own. Needs `files:write`.
         */
        post: operations["moveFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/renamefolder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rename or move a folder
         * @description It keeps its id. Needs `files:write`.
         */
        post: operations["moveFolder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rename a file or a folder, wherever it is now
         * @description Needs `files:write`.
         */
        post: operations["renameEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/duplicate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Copy a version to a new file beside it
         * @description The copy counts against the quota. Needs `files:read` and `files:write`.
         */
        post: operations["duplicateFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/access": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a file or folder public or private
         * @description The nearest access that is set decides. Needs `files:publish`.
         */
        post: operations["setAccess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/exceptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What is set public below a folder: how many, and the first 20
         * @description These stay public when the folder turns private. Needs `files:read`.
         */
        get: operations["listAccessExceptions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/promote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make an old version the newest, by copying it
         * @description Needs `files:read` and `files:write`.
         */
        post: operations["promoteVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move a file to the trash
         * @description It still counts against the quota. Needs `files:delete`.
         */
        post: operations["trashFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/deletefolder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move a folder to the trash
         * @description 423 if anything in it is locked. Needs `files:delete`.
         */
        post: operations["trashFolder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore a version, and those of its file that were deleted with it
         * @description 409 if another file has taken its path. Needs `files:delete`.
         */
        post: operations["restoreFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/restorefolder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo the newest delete at or below a path
         * @description With `everything`, earlier deletes too. Needs `files:delete`.
         */
        post: operations["restoreFolder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/permanentdelete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete a trashed file for good
         * @description Needs `files:purge`.
         */
        post: operations["purgeFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/permanentdeletefolder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Empty the trash at and below a path
         * @description Needs `files:purge`.
         */
        post: operations["purgeFolder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/lock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Lock or unlock a file or a folder, or keep a file until a time
         * @description A change to what is locked is a 423. Needs `files:lock`.
         */
        post: operations["lockEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve or reject a version that is pending
         * @description A rejection can be taken back, and an approval cannot. Needs `files:review`.
         */
        post: operations["reviewVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What has changed, oldest first
         * @description It can wait for the next change. Needs `files:read`.
         */
        get: operations["listChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who changed and who downloaded what, newest first
         * @description For one entry, or for all below a path. Needs `files:read`.
         */
        get: operations["listActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who changed the members, settings, keys and webhooks, newest first
         * @description Each topic is shown to those who may list what it is about.
         */
        get: operations["listAuditEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a file
         * @description By default a taken path gets a new version. Needs `files:write`.
         */
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a file below an upload key's folder
         * @description A taken name gets a number.
         */
        post: operations["uploadWithKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/uploadmany": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload small files in one commit
         * @description All or none of up to 100 files, of 1048576 bytes each at most. A taken path gets a new version, and On Upload does not apply. Needs `files:write`.
         */
        post: operations["uploadManyFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/tus/{id}/entry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The file that a finished upload has made
         * @description For its uploader, even without `files:read`.
         */
        get: operations["getUploadedEntry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/tus/{id}/parts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What has arrived of an upload, to compare with a file
         * @description For its uploader.
         */
        get: operations["listUploadParts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/uploads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's unfinished resumable uploads
         * @description Newest first. Needs `files:write`.
         */
        get: operations["listUnfinishedUploads"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/tus": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin a tus upload, with an upload's fields as its metadata
         * @description Reserves its size of the quota for a day. Needs `files:write`.
         */
        post: operations["createResumableUpload"];
        delete?: never;
        /**
         * What this tus server offers
         * @description Its version, its extensions and the largest size, as headers.
         */
        options: operations["getTusOptions"];
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/tus/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Use the tus method in X-HTTP-Method-Override
         * @description For a client behind a proxy that lets only GET and POST through.
         */
        post: operations["overrideUploadMethod"];
        /**
         * Abandon a tus upload
         * @description Frees its share of the quota.
         */
        delete: operations["cancelUpload"];
        options?: never;
        /**
         * How far a tus upload has come
         * @description In `Upload-Offset`.
         */
        head: operations["getUploadOffset"];
        /**
         * Send more of a tus upload
         * @description The last of these answers once the file is committed.
         */
        patch: operations["continueUpload"];
        trace?: never;
    };
    "/v1/cdn/storage/bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * One action on a selection, in one transaction
         * @description One refusal stops all of it. Needs the permission of the action.
         */
        post: operations["applyToSelection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/arrivals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The rows that have come into a listing since a page's `asOf`
         * @description A selection with that `asOf` leaves them out. Needs `files:read`.
         */
        post: operations["listArrivals"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo one of the caller's bulk deletes or moves
         * @description Takes the `undoId` of its reply.
         */
        post: operations["undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/zip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A short-lived URL that streams a selection as a zip
         * @description It must be opened within two minutes. Needs `files:read`.
         */
        post: operations["createZipUrl"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/storage/zip/{secret}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a zip
         * @description Needs no credential but the secret in its URL.
         */
        get: operations["downloadZip"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shares": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The links that have not expired, newest first
         * @description A token is told of its own alone. Needs `files:share`.
         */
        get: operations["listShares"];
        put?: never;
        /**
         * Make a link to a file or a folder
         * @description It gives no more than its maker has. Needs `files:share`, and `files:read` or `files:write`.
         */
        post: operations["createShare"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shares/{id}": {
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
         * @description Its visitors' tokens end at once, and their URLs within five minutes. Needs `files:share`.
         */
        delete: operations["revokeShare"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shares/open": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade a link's secret for a visitor's token
         * @description 401 for a missing or wrong password, and 404 for a link that has ended.
         */
        post: operations["openShare"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shares/visitor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say who is sending files
         * @description For the visitor of a link for uploads. The link's maker is told this name.
         */
        put: operations["nameVisitor"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The site's root and its releases, the newest first
         * @description Needs `files:read`, with the root `/` and no grants.
         */
        get: operations["getSite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/site/releases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a private folder for the next release
         * @description Upload into it, and then publish it. Needs `files:write` and `files:publish`, with the root `/` and no grants.
         */
        post: operations["beginRelease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/site/releases/{number}/reuse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add files to a release from bytes that are stored already
         * @description They take no new disk, and count against the quota. Needs `files:read` and `files:write`, with the root `/` and no grants.
         */
        post: operations["reuseInRelease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/site/releases/{number}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a release public, move `siteRoot` to it, and delete old ones
         * @description A repeat moves nothing. Needs `files:publish`, with the root `/` and no grants.
         */
        post: operations["publishRelease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/site/releases/{number}": {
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
         * Delete a release that has not been published
         * @description Needs `files:publish`, `files:delete` and `files:purge`, with the root `/` and no grants.
         */
        delete: operations["discardRelease"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/site/rollback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move `siteRoot` to an earlier release
         * @description By default, to the one that the present one replaced. Needs `files:publish`, with the root `/` and no grants.
         */
        post: operations["rollBack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Drop a file, a folder or everything from the delivery caches
         * @description On every server. Needs `files:write` or `settings:manage`.
         */
        post: operations["purgeCaches"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/domain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether a domain is bound, for a proxy that gets certificates on demand
         * @description 404 if it is not. Needs no credential.
         */
        get: operations["checkDomainIsBound"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/logs/traffic": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Traffic and memory, in buckets
         * @description For what lies below the root of the caller. Needs `analytics:read`.
         */
        post: operations["getTraffic"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/logs/traffic/raw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The newest 10,000 requests
         * @description Needs `analytics:read`.
         */
        post: operations["listNewestRequests"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/logs/traffic/page": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A page of requests, sorted, filtered and searched
         * @description Needs `analytics:read`.
         */
        post: operations["listRequests"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cdn/logs/traffic/top": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The most delivered files
         * @description By requests or by bytes. Needs `analytics:read`.
         */
        post: operations["listTopFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/embed/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The storage and traffic of each folder that has been a token's root
         * @description Needs `analytics:read`, and an API key or a signed-in Owner or Admin.
         */
        get: operations["listUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/embed/erase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete a folder for good, with its trash and every trace of its names
         * @description It is gone at once, and a job does the rest. 423 if anything in it is locked. Needs `files:purge`, and an API key or a signed-in Owner or Admin.
         */
        post: operations["eraseRoot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/jobs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How far an erasure has come
         * @description It can be asked about for 30 days after its end.
         */
        get: operations["getJob"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The workspace's webhooks
         * @description Without their secrets. Needs `settings:manage`.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Add a webhook, whose secret is shown this once
         * @description An address that is not public is a 400, unless `WEBHOOK_ALLOW` lists it. Needs `settings:manage`.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/webhooks/{id}": {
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
         * Remove a webhook, with its history and what it has not been sent
         * @description It cannot be undone. Needs `settings:manage`.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /**
         * Change, pause or resume a webhook
         * @description What is left out stays as it is. Needs `settings:manage`.
         */
        patch: operations["updateWebhook"];
        trace?: never;
    };
    "/v1/workspace/webhooks/{id}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a webhook a new secret. The old one signs too, for a day
         * @description The new one is shown this once. Needs `settings:manage`.
         */
        post: operations["renewWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a sample event, and wait a moment for its reply
         * @description It is signed like any other. Needs `settings:manage`.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A webhook's deliveries with their replies, newest first
         * @description A page at a time. Needs `settings:manage`.
         */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspace/webhooks/{id}/deliveries/{deliveryId}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a delivery again, and wait a moment for its reply
         * @description It keeps its `webhook-id`. Needs `settings:manage`.
         */
        post: operations["retryWebhookDelivery"];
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
        /** @enum {string} */
        PermissionInput: "files:read" | "files:write" | "files:delete" | "files:purge" | "files:publish" | "files:lock" | "files:annotate" | "files:review" | "files:share" | "analytics:read" | "members:read" | "members:manage" | "settings:read" | "settings:manage";
        /** @enum {string} */
        FilePermissionInput: "files:read" | "files:write" | "files:delete" | "files:purge" | "files:publish" | "files:lock" | "files:annotate" | "files:review" | "files:share";
        GrantInput: {
            /** @description A folder below the root. `*` stands for any one name. */
            path: string;
            permissions: components["schemas"]["FilePermissionInput"][];
            /** @description Confines all but reading to the subject's own files, and to empty folders. */
            own?: boolean;
        };
        SelectionInput: {
            uuids: string[];
            /**
             * @description Takes every version of each file.
             * @default false
             */
            all?: boolean;
        } | {
            listing: {
                /** @description Case is ignored. */
                tag?: string | string[];
                /** @description As in `allowedTypes`. Within one value, commas part alternatives. */
                type?: string | string[];
                status?: ("available" | "pending" | "rejected") | ("available" | "pending" | "rejected")[];
                /** @description The same as a field `meta.KEY` for each key. */
                meta?: {
                    [key: string]: string | number | boolean;
                };
                /** @default / */
                path?: string;
                /** @default  */
                search?: string;
                /** @default false */
                trash?: boolean;
                /**
                 * @description A stacked row stands for all its versions.
                 * @default true
                 */
                stacked?: boolean;
                /** @description A page's `asOf`. Rows that came later are left out. */
                asOf?: string;
            } & {
                [key: string]: unknown;
            };
            /** @default [] */
            except?: string[];
        };
        /** @enum {string} */
        WebhookEventTypeInput: "file.created" | "file.updated" | "file.moved" | "file.trashed" | "file.restored" | "file.purged" | "file.access_changed" | "file.locked" | "file.unlocked" | "file.annotated" | "file.approved" | "file.rejected" | "folder.created" | "folder.moved" | "folder.trashed" | "folder.restored" | "folder.purged" | "folder.access_changed" | "folder.locked" | "folder.unlocked" | "folder.annotated";
        /** @enum {string} */
        Permission: "files:read" | "files:write" | "files:delete" | "files:purge" | "files:publish" | "files:lock" | "files:annotate" | "files:review" | "files:share" | "analytics:read" | "members:read" | "members:manage" | "settings:read" | "settings:manage";
        /** @enum {string} */
        FilePermission: "files:read" | "files:write" | "files:delete" | "files:purge" | "files:publish" | "files:lock" | "files:annotate" | "files:review" | "files:share";
        Done: Record<string, never>;
        Error: {
            /** @enum {string} */
            code: "invalid_input" | "invalid_path" | "invalid_code" | "no_workspace" | "minify_failed" | "unauthenticated" | "invalid_credentials" | "unknown_email" | "invalid_reset" | "second_factor_required" | "sign_in_expired" | "invalid_token" | "foreign_origin" | "forbidden" | "forgery_suspected" | "unverified" | "wrong_password" | "wrong_address" | "session_too_old" | "password_sign_in_off" | "registration_closed" | "workspace_limit" | "not_found" | "method_not_allowed" | "email_taken" | "path_taken" | "domain_taken" | "already_member" | "owns_workspaces" | "second_factor_on" | "second_factor_off" | "stale_revision" | "root_is_public" | "would_publish" | "changed_since" | "not_pending" | "domain_unproven" | "offset_mismatch" | "stale_etag" | "unsupported_version" | "too_large" | "quota_exceeded" | "type_not_allowed" | "range_not_satisfiable" | "unprocessable_image" | "idempotency_key_reused" | "locked" | "upload_locked" | "rate_limited" | "too_many_requests" | "internal" | "overloaded" | "unavailable" | "disk_full";
            message: string;
            /** @description The input at fault, where there is one. */
            field?: string;
            /** @description The cause for a program, where the code has several. */
            details?: {
                /** @enum {string} */
                reason: "too_long" | "too_short" | "too_many" | "too_high" | "too_low" | "too_many_bytes" | "reserved" | "not_a_domain" | "not_public" | "disguised_type" | "other_type" | "empty" | "malformed" | "control_character" | "slash" | "path_too_long" | "into_itself" | "not_a_slug" | "not_an_email" | "not_a_url" | "not_a_picture" | "too_many_pixels" | "not_future" | "mismatch" | "no_room";
                /** @description A limit, or the text meant. */
                value?: number | string;
            };
        };
        /**
         * @description A `delayed` mail is tried again, and a `failed` one is not. With `outbox`, the server sends none.
         * @enum {string}
         */
        MailState: "sent" | "sending" | "delayed" | "failed" | "outbox";
        User: {
            id: string;
            name: string;
            email: string;
            profile_id: string | null;
            verified: boolean;
            /** @description The workspace for requests that name none. */
            workspace: string | null;
            maxworkspaces: number;
            /** @description Where the user has chosen one. */
            language?: string;
        };
        FolderEntry: {
            /** @constant */
            kind: "folder";
            /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
            id: string;
            uuid: string;
            path: string;
            name: string;
            /** @description A user's id, a token's subject, or `key:` and a key's id. */
            createdBy: string;
            /**
             * @description What is set on this entry.
             * @enum {string}
             */
            access: "public" | "private" | "inherit";
            /** @description What follows from that and from the folders above. */
            private: boolean;
            /** @description The caller's permissions on it, whatever its locks. */
            can: components["schemas"]["FilePermission"][];
            tags: string[];
            /** @description Keys that start with `_` are given only to callers with `files:annotate`. */
            metadata: {
                [key: string]: string | number | boolean;
            };
            /** @description For each name in `path`, its folder's label. Given where any has one. */
            pathLabels?: (string | null)[];
            /** @description In `list` and `entry`: true where it has a link that the caller may list. */
            shared?: boolean;
            locked: boolean;
            /** @description A file is locked until then. Null once it has passed. */
            retainUntil: string | null;
            /** @description The bytes of every version below it. Null if grants could hide some. */
            size: number | null;
            /** @description Null when `size` is. */
            updatedAt: string | null;
            /** @description Shown, sorted and searched in place of its name. */
            label: string | null;
            /** @description The caller's permissions on what lies in the folder. `files:write` adds to it. */
            canInside: components["schemas"]["FilePermission"][];
            /** @description Something below it is locked, so it can't be trashed. */
            holdsLocks: boolean;
        };
        FileEntry: {
            /** @constant */
            kind: "file";
            /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
            id: string;
            uuid: string;
            path: string;
            name: string;
            /** @description A user's id, a token's subject, or `key:` and a key's id. */
            createdBy: string;
            /**
             * @description What is set on this entry.
             * @enum {string}
             */
            access: "public" | "private" | "inherit";
            /** @description What follows from that and from the folders above. */
            private: boolean;
            /** @description The caller's permissions on it, whatever its locks. */
            can: components["schemas"]["FilePermission"][];
            tags: string[];
            /** @description Keys that start with `_` are given only to callers with `files:annotate`. */
            metadata: {
                [key: string]: string | number | boolean;
            };
            /** @description For each name in `path`, its folder's label. Given where any has one. */
            pathLabels?: (string | null)[];
            /** @description In `list` and `entry`: true where it has a link that the caller may list. */
            shared?: boolean;
            locked: boolean;
            /** @description A file is locked until then. Null once it has passed. */
            retainUntil: string | null;
            size: number;
            /** Format: date-time */
            updatedAt: string;
            version: number;
            contentType: string;
            etag: string;
            /** @description Whoever last wrote its bytes, in the form of `createdBy`. */
            updatedBy: string;
            /**
             * Format: date-time
             * @description The file's own date, if its uploader gave one, else `updatedAt`.
             */
            modifiedAt: string;
            /** @description An image's, in pixels and upright. */
            width: number | null;
            height: number | null;
            /**
             * @description Unless it is `available`, its bytes reach only reviewers.
             * @enum {string}
             */
            status: "available" | "pending" | "rejected";
            /** @description The reviewer's, for the uploader and other reviewers. */
            reason: string | null;
            /** @description When the file is deleted for good. */
            expiresAt: string | null;
            /** @description This version's present bytes. Null in the trash, and while they are held back. */
            url: string | null;
            /** @description An image or a PDF's first page, as any browser can show it. It takes the image parameters. */
            thumbnailUrl: string | null;
            /** @description The lasting address. Null for a private file. */
            latestUrl: string | null;
        };
        Entry: components["schemas"]["FileEntry"] | components["schemas"]["FolderEntry"];
        Change: {
            /** @enum {string} */
            action: "created" | "updated" | "moved" | "trashed" | "restored" | "purged" | "access_changed" | "locked" | "unlocked" | "annotated" | "approved" | "rejected";
            subject: string;
            /** @enum {string} */
            kind: "file" | "folder";
            /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
            id: string;
            uuid: string;
            path: string;
            /** @description Where a moved entry was. */
            fromPath: string | null;
            /** Format: date-time */
            at: string;
        };
        Activity: {
            /** @enum {string} */
            action: "created" | "updated" | "moved" | "trashed" | "restored" | "purged" | "access_changed" | "locked" | "unlocked" | "annotated" | "approved" | "rejected" | "downloaded" | "viewed";
            subject: string;
            /** @enum {string} */
            kind: "file" | "folder";
            /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
            id: string;
            uuid: string;
            path: string;
            /** @description Where a moved entry was. */
            fromPath: string | null;
            /** Format: date-time */
            at: string;
            /** @description Each step's present label, where any has one. */
            pathLabels?: (string | null)[];
            fromPathLabels?: (string | null)[];
            /** @description A token's `name`. Or a person's or a key's, for a caller who may list those. */
            subjectName: string | null;
        };
        AuditEvent: {
            /** @enum {string} */
            action: "member.invited" | "member.invitation_revoked" | "member.joined" | "member.promoted" | "member.demoted" | "member.made_owner" | "member.removed" | "member.left" | "settings.changed" | "key.created" | "key.revoked" | "key.upload_key_created" | "key.upload_key_changed" | "key.upload_key_renewed" | "key.upload_key_deleted" | "webhook.created" | "webhook.changed" | "webhook.secret_rotated" | "webhook.deleted";
            /** @enum {string} */
            via: "person" | "key" | "token" | "operator";
            subject: string;
            /** @description A person's or a key's, for a caller who may list those. A token has its key's. */
            subjectName: string | null;
            /** @description The member, invitation, key or webhook. */
            targetId: string | null;
            targetName: string | null;
            /** @description A field that may hold a secret or a path has no values. */
            changes: {
                field: string;
                from?: string | number | boolean | null;
                to?: string | number | boolean | null;
            }[];
            /** Format: date-time */
            at: string;
        };
        RootUsage: {
            id: string;
            path: string;
            label: string | null;
            inTrash: boolean;
            /** @description Every version that it has now, in the trash too. */
            bytes: number;
            /** @description Those that it has now, outside the trash. */
            files: number;
            requests: number;
            sentBytes: number;
            receivedBytes: number;
        };
        Job: {
            /**
             * @description A failed job is still tried again.
             * @enum {string}
             */
            state: "running" | "done" | "failed";
            done: number;
            /** @description Versions and folders. */
            total: number;
        };
        ServerConfig: {
            cdnUrl: string;
            features: string[];
            limits: {
                maxFileSize: number;
                maxTextSize: number;
                maxNameLength: number;
                maxPathBytes: number;
                maxPathDepth: number;
            };
            /** @enum {string} */
            registration: "open" | "invite";
            passwordSignIn: boolean;
            sso: {
                label: string;
                /** @description Where a link starts it. */
                url: string;
            } | null;
            /**
             * @description With `outbox`, mail is printed and saved, not sent.
             * @enum {string}
             */
            mail: "smtp" | "outbox";
        };
        Actor: {
            subject: string;
            workspace: string;
            role: ("owner" | "admin" | "member") | null;
            permissions: components["schemas"]["Permission"][];
            limits: {
                quota: number | null;
                maxFileSize: number;
                allowedTypes: string[] | null;
                /** @description Files and folders below the root, the trash included. */
                maxFiles?: number;
                /** @description 415 when the bytes are recognisably of another type than the name says. */
                checkContent?: boolean;
                /** @description It adds files, and changes, renames or moves none. */
                addOnly?: boolean;
                /** @description The seconds after which each new file expires. */
                temporary?: number;
                /** @description What it writes is pending. */
                review?: boolean;
            };
            usage: {
                /** @description Every version below the root, in the trash too. */
                bytes: number;
                /** @description Files and folders. Given with `maxFiles`. */
                files?: number;
            };
            trash?: {
                /** @description Versions and folders. */
                items: number;
                bytes: number;
            };
            /** @description Whether saving to a taken path adds a version. */
            versions: boolean;
        };
        InventoryRow: {
            /** @enum {string} */
            kind: "file" | "folder";
            /** @description From the listed folder, with no leading slash. */
            path: string;
            uuid: string;
            private: boolean;
            /** @description 0 for a folder. */
            size: number;
            /** @description The first 32 hex digits of a file's SHA-256. */
            etag: string | null;
            /** @description A file's, in milliseconds since 1970. */
            modifiedAt: number | null;
        };
        ApiKey: {
            id: string;
            name: string;
            permissions: components["schemas"]["Permission"][];
            /** Format: date-time */
            createdAt: string;
            /** @description Null for a key from before makers were recorded. */
            createdBy: {
                id: string;
                name: string;
                isMember: boolean;
            } | null;
            /** @description To the minute. */
            lastUsedAt: string | null;
            /** @description When it and its tokens stop working. */
            expiresAt: string | null;
        };
        Share: {
            id: string;
            /** @description Null for a caller whom the link would give more rights. */
            url: string | null;
            /** @enum {string} */
            mode: "view" | "upload";
            /** @description Null once it has left the caller's reach. */
            entry: {
                id: string;
                /** @enum {string} */
                kind: "file" | "folder";
                name: string;
                path: string;
                inTrash: boolean;
            } | null;
            message: string | null;
            hasPassword: boolean;
            limits: {
                /** @description The most bytes that may lie below the root. */
                quota?: number | null;
                /** @description Such as `pdf` or `image/*`. */
                allowedTypes?: string[] | null;
                maxFileSize?: number;
                /** @description Files and folders below the root, the trash included. */
                maxFiles?: number;
                /** @description 415 when the bytes are recognisably of another type than the name says. */
                checkContent?: boolean;
                /** @description The seconds after which each new file expires. */
                temporary?: number;
                /** @description What it writes is pending. */
                review?: boolean;
            };
            /** @description How often it has been opened. */
            opens: number;
            lastOpenedAt: string | null;
            /** @description The files that have been uploaded through it. */
            received: number;
            createdBy: string;
            createdByName: string | null;
            /** Format: date-time */
            createdAt: string;
            expiresAt: string | null;
        };
        Release: {
            number: number;
            /** @description Its folder's. */
            id: string;
            path: string;
            size: number;
            /** Format: date-time */
            publishedAt: string;
            createdBy: string;
            /** @description Where the caller may know it. */
            createdByName: string | null;
            isServed: boolean;
        };
        LogRow: {
            id: number;
            /** Format: date-time */
            date: string;
            method: string;
            path: string;
            host: string;
            /** @enum {string} */
            kind: "image" | "file" | "upload" | "preview";
            status: number;
            /** @enum {string} */
            cache: "HIT" | "MISS" | "BYPASS";
            optimized: boolean;
            /** @description In milliseconds. */
            time: number;
            sentBytes: number;
            recievedBytes: number;
            beforeOptimized: number | null;
            afterOptimized: number | null;
            /** @description Who uploaded, or whom the URL was signed for. */
            subject: string | null;
        };
        TrafficSeries: {
            /** @description Buckets without a request are left out. */
            logs: {
                /** Format: date-time */
                "Time Period": string;
                Outgoing: number;
                Incoming: number;
                "Average Time": number;
                "Saved Bytes": number;
                Uploads: number;
                "Image Operations": number;
                Requests: number;
                "Cache Hits": number;
                Statuses: {
                    "2xx": number;
                    "3xx": number;
                    "4xx": number;
                    "5xx": number;
                };
            }[];
            memories: {
                /** Format: date-time */
                "Time Period": string;
                "Average Memory Usage": number;
                "Average Max Memory": number;
            }[];
            /** @description Over the range, weighted by time. Null under a token with a root. */
            averageMemory?: number | null;
            /** @description Whether any of it was made up by `stowage demo`. */
            sample: boolean;
        };
        /** @enum {string} */
        WebhookEventType: "file.created" | "file.updated" | "file.moved" | "file.trashed" | "file.restored" | "file.purged" | "file.access_changed" | "file.locked" | "file.unlocked" | "file.annotated" | "file.approved" | "file.rejected" | "folder.created" | "folder.moved" | "folder.trashed" | "folder.restored" | "folder.purged" | "folder.access_changed" | "folder.locked" | "folder.unlocked" | "folder.annotated";
        Webhook: {
            id: string;
            url: string;
            /** @description Null for all of them. */
            events: components["schemas"]["WebhookEventType"][] | null;
            path: string;
            /** @description Its events wait, and are sent once it is resumed. */
            paused: boolean;
            /** @description It was paused because its endpoint answered 410. */
            gone: boolean;
            /** @description Of its deliveries that were tried, the newest has not arrived. */
            failing: boolean;
            /** @description The previous secret signs too, until then. */
            oldSecretUntil: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        WebhookDelivery: {
            /** @description Its `webhook-id`. */
            id: string;
            type: string;
            /** @description The change's. Null for a test. */
            path: string | null;
            /** @enum {string} */
            state: "pending" | "delivered" | "failed";
            /** @description The last ten, oldest first. */
            attempts: {
                /** Format: date-time */
                at: string;
                /** @description In milliseconds. */
                duration: number;
                /** @description Null if no reply came. */
                status: number | null;
                /** @description The reply's first 1,000 bytes. */
                body: string;
                /** @description Why no reply came. */
                error: string | null;
            }[];
            nextAttemptAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        Workspace: {
            id: string;
            name: string;
            path: string;
            logo: string | null;
            /**
             * @description What a file is, unless it or a folder says otherwise.
             * @enum {string}
             */
            access: "public" | "private";
            /** @description Comma-separated ids of all members, the owner included. */
            users: string;
            owner: string;
            /** @description Comma-separated ids. */
            admins: string;
            storage: number;
            MaxStorage: number;
            MaxMemory: number;
            CacheTime: number;
            /** @enum {string} */
            CacheAlgo: "LRU" | "LFU";
            BrowserCache: number;
            bindedDomain: string | null;
            /** @description A domain that is bound once `checkdomain` finds this DNS record. */
            domainClaim: {
                domain: string;
                record: {
                    /** @constant */
                    type: "TXT";
                    name: string;
                    value: string;
                };
            } | null;
            /** @description The path of the folder that the bound domain serves as `/`, or that folder's id once it is deleted. It is set by either. */
            siteRoot: string | null;
            secure: boolean;
            devMode: boolean;
            /** @description Comma-separated. */
            domains: string;
            autoOptimizeOnFly: boolean;
            autoOptimizeUpload: boolean;
            autoMinify: boolean;
            versions: boolean;
            /** @description Lets unsigned URLs give out where a photo was taken. */
            keepLocation: boolean;
            /** @description The upload keys, as JSON text. */
            keys: string;
            revision: number;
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
    getConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerConfig"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getOpenApiDocument: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getActor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Actor"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** Format: email */
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    logIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: email */
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    finishLogIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description From the authenticator, or a recovery code. */
                    code: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    logOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getCurrentUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    sendVerificationCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        mail: components["schemas"]["MailState"];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    verifyEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    otp: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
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
                "application/json": {
                    /** Format: email */
                    email: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        mail: components["schemas"]["MailState"];
                        /** @description Tells this reset from others in the same browser. */
                        resetId: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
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
                "application/json": {
                    otp: string;
                    /** @description Tells this reset from others in the same browser. */
                    resetId?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    newpassword: string;
                    /** @description Tells this reset from others in the same browser. */
                    resetId?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    currentPassword: string;
                    newPassword: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    saveProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    profile?: string;
                    /** @description JSON with the `name`, and perhaps `removePicture: true` and a `language`, which null leaves to the browser. An `email` in it is ignored. */
                    data: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        email: string;
                        profile_id: string | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getSecurity: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Whether it has a password, and the server takes those. */
                        usesPassword: boolean;
                        hasSecondFactor: boolean;
                        recoveryCodesLeft: number;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    prepareSecondFactor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without one, the session must be under ten minutes old. */
                    password?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        secret: string;
                        uri: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    enableSecondFactor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        recoveryCodes: string[];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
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
                "application/json": {
                    /** @description Without one, the session must be under ten minutes old. */
                    password?: string;
                    /** @description From the authenticator, or a recovery code. */
                    code?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        recoveryCodes: string[];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    disableSecondFactor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without one, the session must be under ten minutes old. */
                    password?: string;
                    /** @description From the authenticator, or a recovery code. */
                    code?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        isCurrent: boolean;
                        browser: string | null;
                        system: string | null;
                        /** @description Where it was started from. */
                        address: string | null;
                        createdAt: string | null;
                        /**
                         * Format: date-time
                         * @description To the day.
                         */
                        lastUsedAt: string;
                    }[];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    endSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    startSingleSignOn: {
        parameters: {
            query?: {
                /** @description A path below `/app/`, to end up at. */
                returnTo?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Sends the browser on. */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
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
        requestBody?: never;
        responses: {
            /** @description Sends the browser on. */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listWorkspaces: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Workspace"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Workspace"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createWorkspace: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    path: string;
                    /**
                     * @description What a file is, unless it or a folder says otherwise.
                     * @default public
                     * @enum {string}
                     */
                    access?: "public" | "private";
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Workspace"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    chooseWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    saveSettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    logo?: string;
                    /** @description JSON of the changed fields, named as in a workspace, and perhaps `removeLogo: true`. */
                    data: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Workspace"] | {
                        /** @description The path of the folder that the bound domain serves as `/`, or that folder's id once it is deleted. It is set by either. */
                        siteRoot: string | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    checkDomain: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Workspace"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its name, to confirm. */
                    name: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        email: string;
                        profile_id: string | null;
                        /** @enum {string} */
                        role: "owner" | "admin" | "member";
                    }[];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    user: string;
                    /** @description Leave the API keys that they made working. */
                    keepKeys?: boolean;
                    /** @description Give every upload key a new value. */
                    renewUploadKeys?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    promoteMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    user: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    demoteMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    user: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    handOverWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    user: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    leaveWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without one, the session must be under ten minutes old. */
                    password?: string;
                    /** @description From the authenticator, or a recovery code. */
                    code?: string;
                    /**
                     * Format: email
                     * @description Its address, to confirm.
                     */
                    email: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: email */
                    email: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        mail: components["schemas"]["MailState"];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    resendInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        mail: components["schemas"]["MailState"];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listInvitations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        email: string;
                        inviterId: string;
                        inviterName: string;
                        /** Format: date-time */
                        expiresAt: string;
                        /** @description Null for a caller who may not revoke it. */
                        link: string | null;
                        mail: components["schemas"]["MailState"];
                    }[];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    revokeInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getInvitation: {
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
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        invite: {
                            email: string;
                            /** Format: date-time */
                            expiresAt: string;
                        };
                        workspace: {
                            name: string;
                            logo: string | null;
                        };
                        inviter: {
                            name: string;
                        };
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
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
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        workspace: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listNotifications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        from: string;
                        message: string;
                        /** @description `Invite:` or `Open:`, and a link. */
                        method: string;
                        seen: boolean;
                        /** Format: date-time */
                        createdAt: string;
                    }[];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    markNotificationsSeen: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listApiKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createApiKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    permissions?: components["schemas"]["PermissionInput"][];
                    expiresAt?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        permissions: components["schemas"]["Permission"][];
                        /** Format: date-time */
                        createdAt: string;
                        /** @description Null for a key from before makers were recorded. */
                        createdBy: {
                            id: string;
                            name: string;
                            isMember: boolean;
                        } | null;
                        /** @description To the minute. */
                        lastUsedAt: string | null;
                        /** @description When it and its tokens stop working. */
                        expiresAt: string | null;
                        secret: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    revokeApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: string;
                    /** @description The subject as people see it. */
                    name?: string;
                    /** @description A missing folder is created, private. */
                    root?: string;
                    /**
                     * Format: uuid
                     * @description In place of `root`: a folder's uuid. 404 once it is gone.
                     */
                    rootId?: string;
                    /** @description Accept a root that is already public. */
                    public?: boolean;
                    /** @description They hold wherever no grant matches. */
                    permissions: components["schemas"]["PermissionInput"][];
                    grants?: components["schemas"]["GrantInput"][];
                    /**
                     * @description In seconds.
                     * @default 900
                     */
                    expiresIn?: number;
                    /** @description Set on every file that the token uploads. */
                    metadata?: {
                        [key: string]: string | number | boolean;
                    };
                    /** @description The most bytes that may lie below the root. */
                    quota?: number | null;
                    /** @description Such as `pdf` or `image/*`. */
                    allowedTypes?: string[] | null;
                    maxFileSize?: number;
                    /** @description Files and folders below the root, the trash included. */
                    maxFiles?: number;
                    /** @description 415 when the bytes are recognisably of another type than the name says. */
                    checkContent?: boolean;
                    /** @description It adds files, and changes, renames or moves none. */
                    addOnly?: boolean;
                    /** @description The seconds after which each new file expires. */
                    temporary?: number;
                    /** @description What it writes is pending. */
                    review?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        token: string;
                        rootId: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    revokeTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject?: string;
                    /** Format: uuid */
                    rootId?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listEntries: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                /** @description Case is ignored. */
                tag?: string | string[];
                /** @description As in `allowedTypes`. Within one value, commas part alternatives. */
                type?: string | string[];
                status?: ("available" | "pending" | "rejected") | ("available" | "pending" | "rejected")[];
                path?: string;
                search?: string;
                trash?: string;
                stacked?: string;
                sort?: "name" | "size" | "date";
                order?: "asc" | "desc";
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        entries: components["schemas"]["Entry"][];
                        total: number;
                        nextCursor: string | null;
                        /** @description The folder at `path`. Null in the trash. */
                        folder: components["schemas"]["FolderEntry"] | null;
                        /** @description The caller's permissions on what lies in the folder. `files:write` adds to it. */
                        can: components["schemas"]["FilePermission"][];
                        /** @description For a selection of the rows that are listed now, and no later ones. Empty for a link's visitor. */
                        asOf: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getEntry: {
        parameters: {
            query?: {
                id?: string;
                uuid?: string;
                path?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    annotateEntry: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    /** @description Refuse with 412 unless the file still has it. */
                    etag?: string;
                    /** @description They replace its own. Needs `files:write`. */
                    tags?: string[];
                    /** @description Merged with its own. Null removes a key. Needs `files:annotate`. */
                    metadata?: {
                        [key: string]: string | number | boolean | null;
                    };
                    /** @description For a folder. Needs `files:annotate`. */
                    label?: string | null;
                    /** @description For a file. Needs `files:purge`. */
                    expiresAt?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listAllEntries: {
        parameters: {
            query?: {
                /** @description Lists only what lies below it. */
                path?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listAllTrash: {
        parameters: {
            query?: {
                /** @description Lists only what lies below it. */
                path?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listInventory: {
        parameters: {
            query?: {
                /** @description Lists only what lies below it. */
                path?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InventoryRow"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    signUrl: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                    /** @description In seconds. */
                    expiresIn: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        url: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listVersions: {
        parameters: {
            query: {
                uuid: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    findTakenPaths: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    paths: string[];
                    /**
                     * Format: uuid
                     * @description A folder's uuid. Paths are then relative to it, wherever it is now.
                     */
                    parent?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    path: string;
                    /**
                     * Format: uuid
                     * @description A folder's uuid. Paths are then relative to it, wherever it is now.
                     */
                    parent?: string;
                    /**
                     * @description Without it, a name with no dot is a folder.
                     * @enum {string}
                     */
                    kind?: "file" | "folder";
                    /** @description Sets it private from the start. */
                    private?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    readFile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        kind: "file";
                        /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
                        id: string;
                        uuid: string;
                        path: string;
                        name: string;
                        /** @description A user's id, a token's subject, or `key:` and a key's id. */
                        createdBy: string;
                        /**
                         * @description What is set on this entry.
                         * @enum {string}
                         */
                        access: "public" | "private" | "inherit";
                        /** @description What follows from that and from the folders above. */
                        private: boolean;
                        /** @description The caller's permissions on it, whatever its locks. */
                        can: components["schemas"]["FilePermission"][];
                        tags: string[];
                        /** @description Keys that start with `_` are given only to callers with `files:annotate`. */
                        metadata: {
                            [key: string]: string | number | boolean;
                        };
                        /** @description For each name in `path`, its folder's label. Given where any has one. */
                        pathLabels?: (string | null)[];
                        /** @description In `list` and `entry`: true where it has a link that the caller may list. */
                        shared?: boolean;
                        locked: boolean;
                        /** @description A file is locked until then. Null once it has passed. */
                        retainUntil: string | null;
                        size: number;
                        /** Format: date-time */
                        updatedAt: string;
                        version: number;
                        contentType: string;
                        etag: string;
                        /** @description Whoever last wrote its bytes, in the form of `createdBy`. */
                        updatedBy: string;
                        /**
                         * Format: date-time
                         * @description The file's own date, if its uploader gave one, else `updatedAt`.
                         */
                        modifiedAt: string;
                        /** @description An image's, in pixels and upright. */
                        width: number | null;
                        height: number | null;
                        /**
                         * @description Unless it is `available`, its bytes reach only reviewers.
                         * @enum {string}
                         */
                        status: "available" | "pending" | "rejected";
                        /** @description The reviewer's, for the uploader and other reviewers. */
                        reason: string | null;
                        /** @description When the file is deleted for good. */
                        expiresAt: string | null;
                        /** @description This version's present bytes. Null in the trash, and while they are held back. */
                        url: string | null;
                        /** @description An image or a PDF's first page, as any browser can show it. It takes the image parameters. */
                        thumbnailUrl: string | null;
                        /** @description The lasting address. Null for a private file. */
                        latestUrl: string | null;
                        /** @description In base64. */
                        data: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    streamFile: {
        parameters: {
            query: {
                /** @description It may repeat. The versions then come one after another. */
                uuid: string | string[];
                /** @description Bytes to skip of the first. */
                start?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    overwriteFile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The version that was edited, wherever it is now.
                     */
                    uuid?: string;
                    /** @description In place of `uuid`. */
                    path?: string;
                    content: string;
                    /** @description Needed with `path`. */
                    version?: number | string;
                    /** @description Refuse with 412 unless the version still has it. */
                    etag?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    saveAsNewVersion: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The version that was edited, wherever it is now.
                     */
                    uuid?: string;
                    /** @description In place of `uuid`. */
                    path?: string;
                    content: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    minify: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    value: string;
                    /** @enum {string} */
                    mode: "css" | "js";
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        minified: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    moveFile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                    /** @default false */
                    all?: boolean;
                    newPath: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    moveFolder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    oldPath: string;
                    newPath: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    renameEntry: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                    /** @default false */
                    all?: boolean;
                    name: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    duplicateFile: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setAccess: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid?: string;
                    path?: string;
                    /** @enum {string} */
                    access: "public" | "private" | "inherit";
                    /**
                     * @description Has whatever is set public below a folder follow that folder again.
                     * @default false
                     */
                    clearExceptions?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listAccessExceptions: {
        parameters: {
            query: {
                uuid: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        entries: components["schemas"]["Entry"][];
                        total: number;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    promoteVersion: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    trashFile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                    /** @default false */
                    all?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    trashFolder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    path: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    restoreFile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                    /** @default false */
                    all?: boolean;
                    /**
                     * @description Also restores what was deleted earlier there.
                     * @default false
                     */
                    everything?: boolean;
                    /**
                     * @default fail
                     * @enum {string}
                     */
                    ifTaken?: "keep-both" | "fail";
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        kind: "file";
                        /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
                        id: string;
                        uuid: string;
                        path: string;
                        name: string;
                        /** @description A user's id, a token's subject, or `key:` and a key's id. */
                        createdBy: string;
                        /**
                         * @description What is set on this entry.
                         * @enum {string}
                         */
                        access: "public" | "private" | "inherit";
                        /** @description What follows from that and from the folders above. */
                        private: boolean;
                        /** @description The caller's permissions on it, whatever its locks. */
                        can: components["schemas"]["FilePermission"][];
                        tags: string[];
                        /** @description Keys that start with `_` are given only to callers with `files:annotate`. */
                        metadata: {
                            [key: string]: string | number | boolean;
                        };
                        /** @description For each name in `path`, its folder's label. Given where any has one. */
                        pathLabels?: (string | null)[];
                        /** @description In `list` and `entry`: true where it has a link that the caller may list. */
                        shared?: boolean;
                        locked: boolean;
                        /** @description A file is locked until then. Null once it has passed. */
                        retainUntil: string | null;
                        size: number;
                        /** Format: date-time */
                        updatedAt: string;
                        version: number;
                        contentType: string;
                        etag: string;
                        /** @description Whoever last wrote its bytes, in the form of `createdBy`. */
                        updatedBy: string;
                        /**
                         * Format: date-time
                         * @description The file's own date, if its uploader gave one, else `updatedAt`.
                         */
                        modifiedAt: string;
                        /** @description An image's, in pixels and upright. */
                        width: number | null;
                        height: number | null;
                        /**
                         * @description Unless it is `available`, its bytes reach only reviewers.
                         * @enum {string}
                         */
                        status: "available" | "pending" | "rejected";
                        /** @description The reviewer's, for the uploader and other reviewers. */
                        reason: string | null;
                        /** @description When the file is deleted for good. */
                        expiresAt: string | null;
                        /** @description This version's present bytes. Null in the trash, and while they are held back. */
                        url: string | null;
                        /** @description An image or a PDF's first page, as any browser can show it. It takes the image parameters. */
                        thumbnailUrl: string | null;
                        /** @description The lasting address. Null for a private file. */
                        latestUrl: string | null;
                        /** @description The files that are still in the trash there. */
                        remaining: number;
                    } | {
                        /** @enum {string} */
                        kind: "folder";
                        /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
                        id: string;
                        uuid: string;
                        path: string;
                        name: string;
                        /** @description A user's id, a token's subject, or `key:` and a key's id. */
                        createdBy: string;
                        /**
                         * @description What is set on this entry.
                         * @enum {string}
                         */
                        access: "public" | "private" | "inherit";
                        /** @description What follows from that and from the folders above. */
                        private: boolean;
                        /** @description The caller's permissions on it, whatever its locks. */
                        can: components["schemas"]["FilePermission"][];
                        tags: string[];
                        /** @description Keys that start with `_` are given only to callers with `files:annotate`. */
                        metadata: {
                            [key: string]: string | number | boolean;
                        };
                        /** @description For each name in `path`, its folder's label. Given where any has one. */
                        pathLabels?: (string | null)[];
                        /** @description In `list` and `entry`: true where it has a link that the caller may list. */
                        shared?: boolean;
                        locked: boolean;
                        /** @description A file is locked until then. Null once it has passed. */
                        retainUntil: string | null;
                        /** @description The bytes of every version below it. Null if grants could hide some. */
                        size: number | null;
                        /** @description Null when `size` is. */
                        updatedAt: string | null;
                        /** @description Shown, sorted and searched in place of its name. */
                        label: string | null;
                        /** @description The caller's permissions on what lies in the folder. `files:write` adds to it. */
                        canInside: components["schemas"]["FilePermission"][];
                        /** @description Something below it is locked, so it can't be trashed. */
                        holdsLocks: boolean;
                        /** @description The files that are still in the trash there. */
                        remaining: number;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    restoreFolder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    path: string;
                    /**
                     * @description Also restores what was deleted earlier there.
                     * @default false
                     */
                    everything?: boolean;
                    /**
                     * @default fail
                     * @enum {string}
                     */
                    ifTaken?: "keep-both" | "fail";
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        kind: "file";
                        /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
                        id: string;
                        uuid: string;
                        path: string;
                        name: string;
                        /** @description A user's id, a token's subject, or `key:` and a key's id. */
                        createdBy: string;
                        /**
                         * @description What is set on this entry.
                         * @enum {string}
                         */
                        access: "public" | "private" | "inherit";
                        /** @description What follows from that and from the folders above. */
                        private: boolean;
                        /** @description The caller's permissions on it, whatever its locks. */
                        can: components["schemas"]["FilePermission"][];
                        tags: string[];
                        /** @description Keys that start with `_` are given only to callers with `files:annotate`. */
                        metadata: {
                            [key: string]: string | number | boolean;
                        };
                        /** @description For each name in `path`, its folder's label. Given where any has one. */
                        pathLabels?: (string | null)[];
                        /** @description In `list` and `entry`: true where it has a link that the caller may list. */
                        shared?: boolean;
                        locked: boolean;
                        /** @description A file is locked until then. Null once it has passed. */
                        retainUntil: string | null;
                        size: number;
                        /** Format: date-time */
                        updatedAt: string;
                        version: number;
                        contentType: string;
                        etag: string;
                        /** @description Whoever last wrote its bytes, in the form of `createdBy`. */
                        updatedBy: string;
                        /**
                         * Format: date-time
                         * @description The file's own date, if its uploader gave one, else `updatedAt`.
                         */
                        modifiedAt: string;
                        /** @description An image's, in pixels and upright. */
                        width: number | null;
                        height: number | null;
                        /**
                         * @description Unless it is `available`, its bytes reach only reviewers.
                         * @enum {string}
                         */
                        status: "available" | "pending" | "rejected";
                        /** @description The reviewer's, for the uploader and other reviewers. */
                        reason: string | null;
                        /** @description When the file is deleted for good. */
                        expiresAt: string | null;
                        /** @description This version's present bytes. Null in the trash, and while they are held back. */
                        url: string | null;
                        /** @description An image or a PDF's first page, as any browser can show it. It takes the image parameters. */
                        thumbnailUrl: string | null;
                        /** @description The lasting address. Null for a private file. */
                        latestUrl: string | null;
                        /** @description The files that are still in the trash there. */
                        remaining: number;
                    } | {
                        /** @enum {string} */
                        kind: "folder";
                        /** @description A folder's uuid, or what all of a file's versions share. It lasts through rename, move, trash and restore. */
                        id: string;
                        uuid: string;
                        path: string;
                        name: string;
                        /** @description A user's id, a token's subject, or `key:` and a key's id. */
                        createdBy: string;
                        /**
                         * @description What is set on this entry.
                         * @enum {string}
                         */
                        access: "public" | "private" | "inherit";
                        /** @description What follows from that and from the folders above. */
                        private: boolean;
                        /** @description The caller's permissions on it, whatever its locks. */
                        can: components["schemas"]["FilePermission"][];
                        tags: string[];
                        /** @description Keys that start with `_` are given only to callers with `files:annotate`. */
                        metadata: {
                            [key: string]: string | number | boolean;
                        };
                        /** @description For each name in `path`, its folder's label. Given where any has one. */
                        pathLabels?: (string | null)[];
                        /** @description In `list` and `entry`: true where it has a link that the caller may list. */
                        shared?: boolean;
                        locked: boolean;
                        /** @description A file is locked until then. Null once it has passed. */
                        retainUntil: string | null;
                        /** @description The bytes of every version below it. Null if grants could hide some. */
                        size: number | null;
                        /** @description Null when `size` is. */
                        updatedAt: string | null;
                        /** @description Shown, sorted and searched in place of its name. */
                        label: string | null;
                        /** @description The caller's permissions on what lies in the folder. `files:write` adds to it. */
                        canInside: components["schemas"]["FilePermission"][];
                        /** @description Something below it is locked, so it can't be trashed. */
                        holdsLocks: boolean;
                        /** @description The files that are still in the trash there. */
                        remaining: number;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    purgeFile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                    /** @default false */
                    all?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    purgeFolder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    path: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    lockEntry: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    locked?: boolean;
                    /** @description For a file. It can be put later and never earlier, 30 years ahead at most. */
                    retainUntil?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    reviewVersion: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    uuid: string;
                    /** @enum {string} */
                    decision: "approve" | "reject";
                    /** @description Why it is rejected. The uploader sees it. */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listChanges: {
        parameters: {
            query?: {
                limit?: number;
                /** @description A `nextCursor`, a listing's `asOf`, or `now`. */
                cursor?: string;
                /** @description One file or folder. */
                id?: string;
                /** @description What was at this path, or below it, at the time. */
                path?: string;
                subject?: string;
                order?: "asc" | "desc";
                /** @description Holds the reply for up to this many seconds, until there is a change. */
                wait?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        changes: components["schemas"]["Change"][];
                        nextCursor: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listActivity: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                /** @description One file or folder. */
                id?: string;
                /** @description What was at this path, or below it, at the time. */
                path?: string;
                subject?: string;
                /** @description One or more, separated by commas. */
                action?: string;
                from?: string;
                /** @description It is left out, so adjoining ranges add up. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        activity: components["schemas"]["Activity"][];
                        nextCursor: string | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listAuditEvents: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                topic?: "members" | "settings" | "keys" | "webhooks";
                subject?: string;
                from?: string;
                /** @description It is left out, so adjoining ranges add up. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        events: components["schemas"]["AuditEvent"][];
                        nextCursor: string | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    uploadFile: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** @description The folder to put it in. The top, or `parent`, by default. */
                    path?: string;
                    /**
                     * Format: uuid
                     * @description A folder's uuid. Paths are then relative to it, wherever it is now.
                     */
                    parent?: string;
                    /** @description In place of the file part's own name. */
                    filename?: string;
                    /**
                     * @description `version` by default.
                     * @enum {string}
                     */
                    ifTaken?: "version" | "keep-both" | "fail";
                    /** @description `true` is the same as `ifTaken: keep-both`. */
                    keepBoth?: string;
                    /** @description The file's own date: ISO 8601, or milliseconds since 1970. */
                    modifiedAt?: string;
                    /** @description With `true`, On Upload leaves an image alone. Not under an upload key or a link. */
                    asIs?: string;
                    /** @description As JSON text. They replace the file's own. */
                    tags?: string[];
                    /** @description As JSON text. Needs `files:annotate`. */
                    metadata?: {
                        [key: string]: string | number | boolean | null;
                    };
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    uploadWithKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** @description The folder to put it in. The top, or `parent`, by default. */
                    path?: string;
                    /**
                     * Format: uuid
                     * @description A folder's uuid. Paths are then relative to it, wherever it is now.
                     */
                    parent?: string;
                    /** @description In place of the file part's own name. */
                    filename?: string;
                    /**
                     * @description `version` by default.
                     * @enum {string}
                     */
                    ifTaken?: "version" | "keep-both" | "fail";
                    /** @description `true` is the same as `ifTaken: keep-both`. */
                    keepBoth?: string;
                    /** @description The file's own date: ISO 8601, or milliseconds since 1970. */
                    modifiedAt?: string;
                    /** @description With `true`, On Upload leaves an image alone. Not under an upload key or a link. */
                    asIs?: string;
                    /** @description As JSON text. They replace the file's own. */
                    tags?: string[];
                    /** @description As JSON text. Needs `files:annotate`. */
                    metadata?: {
                        [key: string]: string | number | boolean | null;
                    };
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    uploadManyFiles: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** @description First, JSON of `{ parent?, files: [{ path, modifiedAt? }] }`, all as text. */
                    data: string;
                    /** @description Then one part for each, in that order. */
                    file: string[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count: number;
                        /** @description Those of `files` that got another name, since the caller may not change the file that has theirs. */
                        numbered: {
                            index: number;
                            name: string;
                        }[];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getUploadedEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileEntry"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listUploadParts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        metadata: {
                            [key: string]: string | null;
                        };
                        /** @description False while its folder is deleted, when it cannot finish. */
                        hasFolder: boolean;
                        parts: {
                            start: number;
                            size: number | null;
                            /** @description The first 32 hex digits of the part's SHA-256. */
                            etag: string | null;
                        }[];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listUnfinishedUploads: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @description Where the file would now go. */
                        path: string;
                        size: number;
                        received: number;
                        /** Format: date-time */
                        expiresAt: string;
                    }[];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createResumableUpload: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getTusOptions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    overrideUploadMethod: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    cancelUpload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getUploadOffset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    continueUpload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    applyToSelection: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    action: "trash" | "purge";
                    selection: components["schemas"]["SelectionInput"];
                } | {
                    /**
                     * @description Also restores what was deleted earlier there.
                     * @default false
                     */
                    everything?: boolean;
                    /**
                     * @default fail
                     * @enum {string}
                     */
                    ifTaken?: "keep-both" | "fail";
                    /** @enum {string} */
                    action: "restore";
                    selection: components["schemas"]["SelectionInput"];
                } | {
                    /** @enum {string} */
                    action: "access";
                    selection: components["schemas"]["SelectionInput"];
                    /** @enum {string} */
                    access: "public" | "private" | "inherit";
                } | {
                    /** @enum {string} */
                    action: "tag";
                    selection: components["schemas"]["SelectionInput"];
                    /** @default [] */
                    add?: string[];
                    /** @default [] */
                    remove?: string[];
                } | {
                    /** @enum {string} */
                    action: "approve" | "reject";
                    selection: components["schemas"]["SelectionInput"];
                    /** @description Why it is rejected. The uploader sees it. */
                    reason?: string;
                } | {
                    /** @enum {string} */
                    action: "move" | "copy";
                    selection: components["schemas"]["SelectionInput"];
                    /** @description The folder to go into. A file moves with all its versions, and a copy has one. */
                    destination?: string;
                    /**
                     * Format: uuid
                     * @description A folder's uuid. Paths are then relative to it, wherever it is now.
                     */
                    parent?: string;
                    /**
                     * @description With `version`, a file is saved onto the one there, and folders are merged.
                     * @default fail
                     * @enum {string}
                     */
                    ifTaken?: "version" | "keep-both" | "fail" | "skip";
                    /**
                     * @description With false, 409 if a move would turn anything private public. A copy never does.
                     * @default true
                     */
                    publish?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count: number;
                        undoId: number | null;
                        /** @description The files that are still in the trash there. */
                        remaining?: number;
                        /** @description After `access` on `uuids`: each as it is now. */
                        entries?: components["schemas"]["Entry"][];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listArrivals: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    listing: {
                        /** @description Case is ignored. */
                        tag?: string | string[];
                        /** @description As in `allowedTypes`. Within one value, commas part alternatives. */
                        type?: string | string[];
                        status?: ("available" | "pending" | "rejected") | ("available" | "pending" | "rejected")[];
                        /** @description The same as a field `meta.KEY` for each key. */
                        meta?: {
                            [key: string]: string | number | boolean;
                        };
                        /** @default / */
                        path?: string;
                        /** @default  */
                        search?: string;
                        /** @default false */
                        trash?: boolean;
                        /**
                         * @description A stacked row stands for all its versions.
                         * @default true
                         */
                        stacked?: boolean;
                        /** @description A page's `asOf`. Rows that came later are left out. */
                        asOf: string;
                    } & {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        uuids: string[];
                        asOf: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    undo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    undoId: number;
                    /**
                     * @description Without it, 409 if anything private would turn public.
                     * @default false
                     */
                    publish?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createZipUrl: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    selection: components["schemas"]["SelectionInput"];
                    /** @description The IANA zone of whoever will unpack it. UTC if it is missing or unknown. */
                    timeZone?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        url: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    downloadZip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                secret: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listShares: {
        parameters: {
            query?: {
                /** @description An entry's id. */
                id?: string;
                /** @description For the next page: the id of the last share of this one. */
                before?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Share"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createShare: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The entry's id.
                     */
                    id: string;
                    /**
                     * @description With `upload`, visitors add files to a folder, and see nothing in it.
                     * @enum {string}
                     */
                    mode: "view" | "upload";
                    expiresAt?: string | null;
                    password?: string | null;
                    message?: string | null;
                    /**
                     * @description A link for uploads always is.
                     * @enum {boolean}
                     */
                    addOnly?: true;
                    /** @description The most bytes that may lie below the root. */
                    quota?: number | null;
                    /** @description Such as `pdf` or `image/*`. */
                    allowedTypes?: string[] | null;
                    maxFileSize?: number;
                    /** @description Files and folders below the root, the trash included. */
                    maxFiles?: number;
                    /** @description 415 when the bytes are recognisably of another type than the name says. */
                    checkContent?: boolean;
                    /** @description The seconds after which each new file expires. */
                    temporary?: number;
                    /** @description What it writes is pending. */
                    review?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        url: string;
                        /** @enum {string} */
                        mode: "view" | "upload";
                        /** @description Null once it has left the caller's reach. */
                        entry: {
                            id: string;
                            /** @enum {string} */
                            kind: "file" | "folder";
                            name: string;
                            path: string;
                            inTrash: boolean;
                        } | null;
                        message: string | null;
                        hasPassword: boolean;
                        limits: {
                            /** @description The most bytes that may lie below the root. */
                            quota?: number | null;
                            /** @description Such as `pdf` or `image/*`. */
                            allowedTypes?: string[] | null;
                            maxFileSize?: number;
                            /** @description Files and folders below the root, the trash included. */
                            maxFiles?: number;
                            /** @description 415 when the bytes are recognisably of another type than the name says. */
                            checkContent?: boolean;
                            /** @description The seconds after which each new file expires. */
                            temporary?: number;
                            /** @description What it writes is pending. */
                            review?: boolean;
                        };
                        /** @description How often it has been opened. */
                        opens: number;
                        lastOpenedAt: string | null;
                        /** @description The files that have been uploaded through it. */
                        received: number;
                        createdBy: string;
                        createdByName: string | null;
                        /** Format: date-time */
                        createdAt: string;
                        expiresAt: string | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    revokeShare: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    openShare: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    secret: string;
                    password?: string | null;
                    /** @description Continues the visit that had this token, which then needs no password. */
                    token?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        token: string;
                        /** @enum {string} */
                        mode: "view" | "upload";
                        message: string | null;
                        workspace: {
                            name: string;
                            logo: string | null;
                        };
                        /** @description Null under `upload`. */
                        entry: {
                            id: string;
                            /** @enum {string} */
                            kind: "file" | "folder";
                            name: string;
                        } | null;
                        /** @description The link's. */
                        expiresAt: string | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    nameVisitor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getSite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description As in a workspace. */
                        siteRoot: string | null;
                        /** @description The bound domain. */
                        domain: string | null;
                        releases: components["schemas"]["Release"][];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    beginRelease: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        number: number;
                        /** @description Its folder's. */
                        id: string;
                        path: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    reuseInRelease: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    files: {
                        /** @description From the release's folder. */
                        path: string;
                        /**
                         * Format: uuid
                         * @description The version that has the bytes.
                         */
                        uuid: string;
                        /** @description What that version must still have. */
                        etag: string;
                        /** Format: date-time */
                        modifiedAt?: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The paths whose bytes are no longer there. */
                        missing: string[];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    publishRelease: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description This one included.
                     * @default 5
                     */
                    keep?: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        deleted: number[];
                        /** @description Old ones that are locked, or that the caller may not purge. */
                        undeleted: {
                            number: number;
                            reason: string;
                        }[];
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    discardRelease: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    rollBack: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    number?: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        number: number;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    purgeCaches: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    path?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    checkDomainIsBound: {
        parameters: {
            query: {
                domain: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getTraffic: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description YYYY-MM-DD HH:MM:SS, at UTC+3. */
                    start: string;
                    /** @description YYYY-MM-DD HH:MM:SS, at UTC+3. */
                    end: string;
                    /**
                     * @description Whose clock the buckets follow.
                     * @default UTC
                     */
                    timeZone?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrafficSeries"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listNewestRequests: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description YYYY-MM-DD HH:MM:SS, at UTC+3. */
                    start: string;
                    /** @description YYYY-MM-DD HH:MM:SS, at UTC+3. */
                    end: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LogRow"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listRequests: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description YYYY-MM-DD HH:MM:SS, at UTC+3. */
                    start: string;
                    /** @description YYYY-MM-DD HH:MM:SS, at UTC+3. */
                    end: string;
                    /**
                     * @default date
                     * @enum {string}
                     */
                    sort?: "date" | "sent";
                    /**
                     * @default desc
                     * @enum {string}
                     */
                    order?: "asc" | "desc";
                    /** @enum {string} */
                    kind?: "image" | "file" | "upload" | "preview";
                    /**
                     * @description Text in the host or the path, or a file's URL.
                     * @default
                     */
                    search?: string;
                    /** @default 20 */
                    limit?: number;
                    cursor?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rows: components["schemas"]["LogRow"][];
                        nextCursor: string | null;
                        /** @description Whether the range had requests whose rows are no longer kept. */
                        pruned: boolean;
                        /** @description Set when only that many of the newest rows were read. */
                        scanned: number | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listTopFiles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description YYYY-MM-DD HH:MM:SS, at UTC+3. */
                    start: string;
                    /** @description YYYY-MM-DD HH:MM:SS, at UTC+3. */
                    end: string;
                    /** @enum {string} */
                    by: "requests" | "bytes";
                    /** @default 10 */
                    limit?: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        path: string;
                        requests: number;
                        bytes: number;
                    }[];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listUsage: {
        parameters: {
            query?: {
                /** @description Only the roots directly in this folder, so that no two overlap. */
                path?: string;
                /** @description A date begins in UTC. By default, all the traffic that is kept. */
                from?: string;
                /** @description Left out of the range, so that months add up. */
                to?: string;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        roots: components["schemas"]["RootUsage"][];
                        nextCursor: string | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    eraseRoot: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What the trash has at this path goes too. */
                    root?: string;
                    /**
                     * Format: uuid
                     * @description In place of `root`: one folder, in the trash or not.
                     */
                    rootId?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The job's. */
                        id: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getJob: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"][];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url: string;
                    /** @description All of them if it is null or left out. */
                    events?: components["schemas"]["WebhookEventTypeInput"][] | null;
                    /** @description Only what happens at or below this path. `/` by default. */
                    path?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        url: string;
                        /** @description Null for all of them. */
                        events: components["schemas"]["WebhookEventType"][] | null;
                        path: string;
                        /** @description Its events wait, and are sent once it is resumed. */
                        paused: boolean;
                        /** @description It was paused because its endpoint answered 410. */
                        gone: boolean;
                        /** @description Of its deliveries that were tried, the newest has not arrived. */
                        failing: boolean;
                        /** @description The previous secret signs too, until then. */
                        oldSecretUntil: string | null;
                        /** Format: date-time */
                        createdAt: string;
                        /** @description It starts with `whsec_`, and is shown this once. */
                        secret: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    updateWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url?: string;
                    /** @description All of them if it is null or left out. */
                    events?: components["schemas"]["WebhookEventTypeInput"][] | null;
                    /** @description Only what happens at or below this path. `/` by default. */
                    path?: string | null;
                    paused?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    renewWebhookSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within a day gets the first reply, and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        url: string;
                        /** @description Null for all of them. */
                        events: components["schemas"]["WebhookEventType"][] | null;
                        path: string;
                        /** @description Its events wait, and are sent once it is resumed. */
                        paused: boolean;
                        /** @description It was paused because its endpoint answered 410. */
                        gone: boolean;
                        /** @description Of its deliveries that were tried, the newest has not arrived. */
                        failing: boolean;
                        /** @description The previous secret signs too, until then. */
                        oldSecretUntil: string | null;
                        /** Format: date-time */
                        createdAt: string;
                        /** @description It starts with `whsec_`, and is shown this once. */
                        secret: string;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDelivery"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                state?: "pending" | "delivered" | "failed";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        deliveries: components["schemas"]["WebhookDelivery"][];
                        nextCursor: string | null;
                    };
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    retryWebhookDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDelivery"];
                };
            };
            /** @description Default Response */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
}
