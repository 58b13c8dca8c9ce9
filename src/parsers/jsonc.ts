// The build copies these in from the package's ES modules, because its main build fails to load in any program
// that has been bundled for Node.
export { printParseErrorCode, visit } from 'jsonc-parser';
