
use builtin;
use str;

set edit:completion:arg-completer[guohezu] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'guohezu'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'guohezu'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
            cand -V 'Print version'
            cand --version 'Print version'
            cand check 'Test a solution, and point at the line that is wrong'
            cand count 'Print the number of paths, exactly or under a modulus'
            cand show 'Draw the board, in text or as SVG'
            cand mark 'Mark a whole class from a folder or zip of sources'
            cand explain 'Explain the count with this board''s own numbers'
            cand play 'Move the horse and watch the table fill, full screen'
            cand paths 'List the paths, pick one by number, or draw at random'
            cand mistakes 'List the known mistakes, or explain one'
            cand diagnose 'Name the mistake behind one wrong answer or table'
            cand gen 'Write test data that exposes every known mistake'
            cand audit 'Verify test data and list the mistakes it lets through'
            cand completions 'Print a shell''s completion script'
            cand man 'Print the manual page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'guohezu;check'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --save-input 'Write the failing input, whole'
            cand --reveal 'How much to show: input (the failing one), line (also where and why) or fix (also the change); else GUOHEZU_REVEAL, else fix'
            cand --data 'Score on these tests'
            cand --time-limit 'The time for each run; by default the problem''s, 1 for p1002'
            cand --memory-limit 'The memory for each run; by default the problem''s for a source, and none for a program'
            cand --repair-time 'The seconds of work to spend on a repair; 30 for check, 10 for mark, and 0 is none'
            cand --compiler 'The compiler or interpreter; else CXX or CC, else the PATH, else an IDE''s'
            cand --std 'The language standard, such as c++14; by default, whichever builds it'
            cand --file-io 'Require it to read NAME.in and write NAME.out; in a source, these are found by themselves'
            cand --jobs 'How many runs at once; the default is one for each core'
            cand --seed 'Choose other cases; the default is 0'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --mod 'Count modulo P, from 1 to 1e18, such as 1e9+7'
            cand --max 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000'
            cand --promise 'What the judge promises of the horse: on-board, not-target, or both with a comma'
            cand --json 'Print JSON, one object a line'
            cand --watch 'Check again on every save, and give hints a step at a time'
            cand -v 'The long report'
            cand --verbose 'The long report'
            cand --all 'Run every small input, not only the chosen ones'
            cand --strict 'Include inputs with a closed start, which Luogu promises not to use'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;count'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --input 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --mod 'Count modulo P, from 1 to 1e18, such as 1e9+7'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;show'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --input 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --upto 'Show the table when this point has just been filled, row by row'
            cand --blank 'Make a worksheet: leave K points to fill in, the target among them'
            cand --seed 'Choose other points for --blank'
            cand --mod 'Count modulo P, from 1 to 1e18, such as 1e9+7'
            cand --path 'Draw a path, given as D (down) and R (right)'
            cand --width 'Cut a wider board into panels; the default is the terminal''s width'
            cand --window 'Show only this part, corners included, with the whole board''s counts'
            cand --style 'lattice, with lines between the points, or compact. The default is lattice on a terminal where it fits'
            cand --json 'Print JSON, one object a line'
            cand --grid 'Show the number of paths from A to each point'
            cand --through 'Instead, show the number of whole A-to-B paths through each point, shaded by share'
            cand --question 'Draw the problem without its answer: no control points and no total'
            cand --svg 'Print the picture as SVG'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;mark'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --task 'Of a pupil''s several sources, take NAME.*; from Hydro, a problem such as P7'
            cand --csv 'Write the marks for a spreadsheet'
            cand --html 'Write one page with the marks and every pupil''s report'
            cand --feedback 'Write DIR/PUPIL.html for each pupil, with nothing of anyone else in it'
            cand --reveal 'How much to show: input (the failing one), line (also where and why) or fix (also the change); else GUOHEZU_REVEAL, else fix'
            cand --data 'Score on these tests'
            cand --time-limit 'The time for each run; by default the problem''s, 1 for p1002'
            cand --memory-limit 'The memory for each run; by default the problem''s for a source, and none for a program'
            cand --repair-time 'The seconds of work to spend on a repair; 30 for check, 10 for mark, and 0 is none'
            cand --compiler 'The compiler or interpreter; else CXX or CC, else the PATH, else an IDE''s'
            cand --std 'The language standard, such as c++14; by default, whichever builds it'
            cand --file-io 'Require it to read NAME.in and write NAME.out; in a source, these are found by themselves'
            cand --jobs 'How many runs at once; the default is one for each core'
            cand --seed 'Choose other cases; the default is 0'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --mod 'Count modulo P, from 1 to 1e18, such as 1e9+7'
            cand --max 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000'
            cand --promise 'What the judge promises of the horse: on-board, not-target, or both with a comma'
            cand --json 'Print JSON, one object a line'
            cand --anonymous 'For a projector: numbers for names, and no comments, in the terminal and in --html'
            cand -v 'The long report'
            cand --verbose 'The long report'
            cand --all 'Run every small input, not only the chosen ones'
            cand --strict 'Include inputs with a closed start, which Luogu promises not to use'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;explain'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --input 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --at 'Explain this point instead of the target'
            cand --mod 'Count modulo P, from 1 to 1e18, such as 1e9+7'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;play'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --input 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;paths'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --input 'Read N M X Y, or an input of --problem, from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --limit 'List the first K paths; the default is 20'
            cand --nth 'Print path number K, from 1 and of any size'
            cand --random 'Draw K paths, uniformly and with replacement'
            cand --seed 'Make --random repeatable'
            cand --json 'Print JSON, one object a line'
            cand --all 'List every path'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;mistakes'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;diagnose'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --got 'The answer that a solution gave; it may be negative'
            cand --table 'The table that it printed, N+1 rows of M+1 numbers; - is standard input'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;gen'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --cases 'How many cases; the default is 10'
            cand --name 'Write NAME1.in, NAME1.out and so on; also the name of the task'
            cand --judge 'Lay the files out for luogu, hydro (also for HUSTOJ) or lemon (LemonLime)'
            cand --time-limit 'The judge''s time limit; by default the problem''s'
            cand --memory-limit 'The judge''s memory limit; by default the problem''s'
            cand --file-io 'Have the judge give solutions NAME.in, and read NAME.out'
            cand --seed 'Choose other cases; the default is 0'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --mod 'Count modulo P, from 1 to 1e18, such as 1e9+7'
            cand --max 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000'
            cand --promise 'What the judge promises of the horse: on-board, not-target, or both with a comma'
            cand --json 'Print JSON, one object a line'
            cand --strict 'Include inputs with a closed start, which Luogu promises not to use'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;audit'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --task 'Of several tasks, the one in the folder of this name'
            cand --problem 'The judge''s problem: p1002 (the default), p1176, dp-h, cses-1638, dp-y, cf-559c'
            cand --mod 'Count modulo P, from 1 to 1e18, such as 1e9+7'
            cand --max 'The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000'
            cand --promise 'What the judge promises of the horse: on-board, not-target, or both with a comma'
            cand --json 'Print JSON, one object a line'
            cand --strict 'Include inputs with a closed start, which Luogu promises not to use'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;completions'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;man'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;help'= {
            cand check 'Test a solution, and point at the line that is wrong'
            cand count 'Print the number of paths, exactly or under a modulus'
            cand show 'Draw the board, in text or as SVG'
            cand mark 'Mark a whole class from a folder or zip of sources'
            cand explain 'Explain the count with this board''s own numbers'
            cand play 'Move the horse and watch the table fill, full screen'
            cand paths 'List the paths, pick one by number, or draw at random'
            cand mistakes 'List the known mistakes, or explain one'
            cand diagnose 'Name the mistake behind one wrong answer or table'
            cand gen 'Write test data that exposes every known mistake'
            cand audit 'Verify test data and list the mistakes it lets through'
            cand completions 'Print a shell''s completion script'
            cand man 'Print the manual page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'guohezu;help;check'= {
        }
        &'guohezu;help;count'= {
        }
        &'guohezu;help;show'= {
        }
        &'guohezu;help;mark'= {
        }
        &'guohezu;help;explain'= {
        }
        &'guohezu;help;play'= {
        }
        &'guohezu;help;paths'= {
        }
        &'guohezu;help;mistakes'= {
        }
        &'guohezu;help;diagnose'= {
        }
        &'guohezu;help;gen'= {
        }
        &'guohezu;help;audit'= {
        }
        &'guohezu;help;completions'= {
        }
        &'guohezu;help;man'= {
        }
        &'guohezu;help;help'= {
        }
    ]
    $completions[$command]
}
