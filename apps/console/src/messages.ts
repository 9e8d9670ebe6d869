/** The console's own strings. The widgets bring theirs. */
export const messages = {
  product: 'Stowage',
  failed: 'An error occured',

  name: 'Name',
  email: 'Email',
  password: 'Password',

  loginTitle: 'Welcome back',
  loginHint: 'Sign in to your files and workspaces.',
  login: 'Login',
  loggedIn: 'Logged in',
  invalidCredentials: 'Invalid email or password',
  noAccount: 'No account yet?',
  signUpLink: 'Sign up',

  registerTitle: 'Create your account',
  registerHint: 'Store files, and serve them from your own server.',
  passwordHint: (length: number) => `At least ${length} characters.`,
  signUp: 'Sign Up',
  welcome: 'Welcome!',
  haveAccount: 'Already have an account?',
  signInLink: 'Sign in',

  unverified: 'Your account is not verified yet',
  unverifiedHint: (email: string) => `Click here to get a code at ${email}.`,
  codeSent: 'Verification code sent!',
  verificationTitle: 'Enter Verification Code',
  verificationHint: (email: string) => `We sent a 6-digit code to ${email}.`,
  outboxHint:
    'This server is not set up to send mail. Find the code in the terminal that runs it, or in the outbox folder of its data directory.',
  code: 'Verification code',
  resendCode: 'Send a new code',
  verify: 'Verify',
  verified: 'Verification successful',
  invalidCode: 'Invalid code',
  verificationFailed: 'Something went wrong, please try again later',

  logout: 'Logout',
  loggingOut: 'Logging out...',
  loggedOut: 'Logged out successfully',
  logoutFailed: 'Failed to logout',

  loadingWorkspace: 'Loading workspace',
  workspaceLoaded: 'Workspace loaded successfully',
  workspaceTimedOut: 'Loading workspace is timed out. Please try again.',
  returnToWorkspaces: 'Return to Workspaces',
  closeSidebar: 'Close Sidebar',
  toggleSidebar: 'Toggle Sidebar',
  storageUsed: 'Used',
  cdnSection: 'CDN',
  storage: 'Storage',
};
