//! For each kind of slip, the edit that a coach would make is among those proposed. Nothing is run.

use super::propose;
use crate::program::Language;
use crate::reading::Code;
use crate::repair::lines;
use crate::syntax::{Grammar, Tree};

/// `{}` in `frame` takes each wrong text in turn, and some one edit must give the frame with the right text.
fn assert_mended(language: Language, frame: &str, slips: &[[&str; 2]]) {
    let grammar = if language == Language::Python { Grammar::Python } else { Grammar::Cpp };
    for [wrong, right] in slips {
        let [wrong, right] = [wrong, right].map(|text| frame.replace("{}", text));
        let tree = Tree::parse(&wrong, grammar).unwrap();
        let edits = propose(&Code::new(&tree, language), &[]);
        let mut mended = edits.iter().filter_map(|edit| lines::apply(&wrong, &[edit]));
        assert!(mended.any(|(_, source)| source == right), "no edit gives\n{right}");
    }
}

const IN_THE_LOOP: &str = "#include <bits/stdc++.h>
long long f[30][30];int b[30][30],n,m,x,y;
int main(){
cin>>n>>m>>x>>y;
b[x][y]=1;
for(int i=0;i<=n;i++)for(int j=0;j<=m;j++){
{}
f[i+1][j]+=f[i][j];
}
cout<<f[n][m];
}";

const AT_THE_TOP: &str = "#include <bits/stdc++.h>
{}
int main(){
cin>>n>>m>>x>>y;
for(int i=0;i<=n;i++)for(int j=0;j<=m;j++)if(ok(i,j))f[i][j]+=f[i-1][j];
cout<<f[n][m];
}";

#[test]
fn brackets_and_operators_are_mended() {
    let slips = [
        ["if(i==x+2||i==x-2&&j==y)continue;", "if((i==x+2||i==x-2)&&j==y)continue;"],
        ["f[i][j]=i?f[i-1][j]:0+j?f[i][j-1]:0;", "f[i][j]=(i?f[i-1][j]:0)+(j?f[i][j-1]:0);"],
        ["if(!b[i][j]==1)continue;", "if(b[i][j]!=1)continue;"],
        ["if(abs(i-x==2))continue;", "if(abs(i-x)==2)continue;"],
        ["if(i==j==0)continue;", "if(i==0&&j==0)continue;"],
        ["b[0][i]=1<<j;", "b[0][i]|=1<<j;"],
        ["f[i][j]=+f[i][j-1];", "f[i][j]+=f[i][j-1];"],
        ["int d=(i-x)^2+(j-y)^2;", "int d=(i-x)*(i-x)+(j-y)*(j-y);"],
    ];
    assert_mended(Language::Cpp, IN_THE_LOOP, &slips);
}

#[test]
fn tests_of_a_point_are_mended() {
    let slips = [
        ["int d=i*i+j*j;if(d<=5)continue;", "int d=i*i+j*j;if(d==0||d==5)continue;"],
        ["if(i==0)f[i][j]=1;", "if(i==0&&j==0)f[i][j]=1;"],
        ["if(f[i-1][j]!=-1)f[i][j]+=f[i][j-1];", "if(f[i][j-1]!=-1)f[i][j]+=f[i][j-1];"],
        ["if(i==n)f[i][j]=1;else if(b[i][j])f[i][j]=0;", "if(b[i][j])f[i][j]=0;else if(i==n)f[i][j]=1;"],
        ["b[max(x-i,0)][y]=1;", "if(x-i>=0) b[x-i][y]=1;"],
        ["switch(i){case 1:x=1;case 2:x=2;break;}", "switch(i){case 1:x=1; break;case 2:x=2;break;}"],
    ];
    assert_mended(Language::Cpp, IN_THE_LOOP, &slips);
}

#[test]
fn declarations_and_macros_are_mended_in_any_spelling() {
    let slips = [
        ["typedef int T;T f[30][30];int n,m,x,y;", "typedef long long T;T f[30][30];int n,m,x,y;"],
        [
            "using R=vector<int>;vector<R> f;int n,m,x,y;",
            "using R=vector<long long>;vector<R> f;int n,m,x,y;",
        ],
        ["enum{S=16};long long f[S][S];int n,m,x,y;", "enum{S=25};long long f[S][S];int n,m,x,y;"],
        ["#define ok(a,b) ((a)>0&&(b)>0)\nint n,m,x,y;", "#define ok(a,b) ((a)>=0&&(b)>=0)\nint n,m,x,y;"],
        ["unsigned x,y;bool ok(int a,int b){return a-x>0;}", "int x,y;bool ok(int a,int b){return a-x>0;}"],
        ["bool ok(vector<int> v,int b){v[b]=1;return 1;}", "bool ok(vector<int> &v,int b){v[b]=1;return 1;}"],
    ];
    assert_mended(Language::Cpp, AT_THE_TOP, &slips);
}

#[test]
fn a_struct_is_read_into_and_zeroed_as_a_number_is() {
    let frame = "struct P{int x,y;};\nint main(){\nP b={0,0};\n{}\nwhile(b.x--)b.y++;\n}";
    let slips =
        [[r#"scanf("%d%d",&b.x,b.y);"#, r#"scanf("%d%d",&b.x,&b.y);"#], ["P g[9][9];", "P g[9][9]={0};"]];
    assert_mended(Language::C, frame, &slips);
}

#[test]
fn pythons_own_slips_are_mended() {
    let frame =
        "n, m, x, y = map(int, input().split())\nh = [(x, y)]\n{}\nfor i in range(n + 1):\n    m = m + 0\n";
    let slips = [
        ["c = (a + 1 for a in h)", "c = [a + 1 for a in h]"],
        ["for p in h:\n    h.remove(p)", "for p in h[:]:\n    h.remove(p)"],
        ["for a in h:\n    x = x + a\n    h.append(x)", "for a in h:\n    tx = x + a\n    h.append(tx)"],
        ["k = str(n) + str(m)", "k = str(n) + \",\" + str(m)"],
    ];
    assert_mended(Language::Python, frame, &slips);
}

#[test]
fn no_edit_merely_switches_a_test_or_a_store_off() {
    let text = IN_THE_LOOP.replace("{}", "if(n<m)swap(n,m);f[i][0]=f[i-1][0];");
    let tree = Tree::parse(&text, Grammar::Cpp).unwrap();
    for edit in propose(&Code::new(&tree, Language::Cpp), &[]) {
        let source = lines::apply(&text, &[&edit]).map(|(_, source)| source).unwrap_or_default();
        let idle = ["swap(m,m)", "swap(n,n)", "(n<n)", "n<m&&m<n", "f[i][0]=f[i][0];"];
        assert!(!idle.iter().any(|idle| source.contains(idle)), "{source}");
    }
}
